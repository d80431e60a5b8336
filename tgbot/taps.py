"""What a button carries: `verb:table:token:detail`, within Telegram's 64 bytes."""

import re
from dataclasses import dataclass
from enum import StrEnum

ID = r"[0-9]{1,15}"


class Verb(StrEnum):
    # These name no table.
    PLAY = "play"
    READ_RULES = "read"
    # These never grow old.
    JOIN = "join"
    HAND = "hand"
    MORE = "more"
    PAGE = "page"
    PRIVATE = "private"
    GROUP = "group"
    RULES = "rules"
    # These carry `Table.deals`.
    PRESET = "preset"
    PACE = "pace"
    LENGTH = "length"
    START = "start"
    NEXT = "next"
    REMATCH = "rematch"
    UNO = "uno"
    LEAVE = "leave"
    REMOVE = "remove"
    END = "end"
    KEEP = "keep"
    # These carry `Table.token`.
    MOVE = "move"
    PICK = "pick"
    NUDGE = "nudge"


AGELESS = {Verb.JOIN, Verb.HAND, Verb.MORE, Verb.PAGE, Verb.PRIVATE, Verb.GROUP, Verb.RULES}
FOR_ONE_TURN = {Verb.MOVE, Verb.PICK, Verb.NUDGE}

_DATA = re.compile(rf"({'|'.join(Verb)}):({ID}):({ID}):([ -~]*)")


@dataclass(frozen=True, slots=True)
class Tap:
    verb: Verb
    table: int = 0
    token: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.verb}:{self.table}:{self.token}:{self.detail}"

    @staticmethod
    def read(data: str) -> "Tap | None":
        found = _DATA.fullmatch(data)
        return found and Tap(Verb(found[1]), int(found[2]), int(found[3]), found[4])
