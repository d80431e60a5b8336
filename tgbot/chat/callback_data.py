"""What a button carries: `action:target:token:detail`, within Telegram's 64 bytes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar
from zlib import crc32

from tgbot.games.table import MIX

ID = r"[0-9]{1,15}"


class GameAction(StrEnum):
    # These name no table.
    PLAY = "play"
    SOLO = "solo"
    READ_RULES = "read"
    # These never grow old.
    JOIN = "join"
    HAND = "hand"
    MORE = "more"
    PAGE = "page"
    PRIVATE = "private"
    GROUP = "group"
    RULES = "rules"
    # These carry `Table.deal_count`.
    PRESET = "preset"
    PACE = "pace"
    LENGTH = "length"
    HOUSE_RULES = "house"
    SWITCH = "switch"
    SAVE_MIX = "save-mix"
    FORGET_MIX = "forget-mix"
    ADD_COMPUTER = "add-computer"
    DROP_COMPUTER = "drop-computer"
    LEVEL = "level"
    START = "start"
    JUMP = "jump"
    NEXT = "next"
    REMATCH = "rematch"
    UNO = "uno"
    LEAVE = "leave"
    REMOVE = "remove"
    END = "end"
    KEEP = "keep"
    # These carry `Table.turn_token`.
    MOVE = "move"
    PICK = "pick"
    NUDGE = "nudge"


NEVER_STALE = {
    GameAction.JOIN,
    GameAction.HAND,
    GameAction.MORE,
    GameAction.PAGE,
    GameAction.PRIVATE,
    GameAction.GROUP,
    GameAction.RULES,
}
FOR_ONE_TURN = {GameAction.MOVE, GameAction.PICK, GameAction.NUDGE}


class ScoreAction(StrEnum):
    # Anyone may look.
    NEW = "s-new"
    HISTORY = "s-history"
    STATS = "s-stats"
    PAST = "s-past"
    FILE = "s-file"
    MENU = "s-menu"
    SIT = "s-sit"
    CLAIM = "s-claim"
    # These change a sheet.
    ASK = "s-ask"
    EDITION = "s-edition"
    METHOD = "s-method"
    TARGET = "s-target"
    TEAM = "s-team"
    LEAVE = "s-leave"
    RETURN = "s-return"
    UNCLAIM = "s-unclaim"
    SEAT_UP = "s-up"
    DEALS = "s-deals"
    TIMER = "s-timer"
    DELETE = "s-delete"
    RESTORE = "s-restore"
    REOPEN = "s-reopen"
    # These carry `Pad.step`.
    AGAIN = "s-again"
    READY = "s-ready"
    DRAW = "s-draw"
    OUT = "s-out"
    SIDE = "s-side"
    WHOSE = "s-whose"
    PICK = "s-pick"
    KEY = "s-key"
    SAVE = "s-save"
    CLEAR = "s-clear"
    UNDO = "s-undo"
    CORRECT = "s-correct"
    STRIKE = "s-strike"
    END = "s-end"
    GO_ON = "s-go-on"
    REMATCH = "s-rematch"
    ROWS = "s-rows"
    IMPORT = "s-import"


FOR_ONE_STEP = set(list(ScoreAction)[list(ScoreAction).index(ScoreAction.AGAIN) :])


class SettingsAction(StrEnum):
    SHOW = "o-show"
    LANGUAGE = "o-language"
    STAND_IN = "o-stand-in"
    ZONES = "o-zones"
    ZONE = "o-zone"
    QUIET = "o-quiet"
    HAND = "o-hand"
    MESSAGES = "o-messages"
    FORGET = "o-forget"


Action = TypeVar("Action", GameAction, ScoreAction, SettingsAction)

_DATA = re.compile(rf"([a-z-]+):({ID}):({ID}):([ -~]*)")


@dataclass(frozen=True, slots=True)
class CallbackData(Generic[Action]):
    action: Action
    target: int = 0  # a table or a score sheet
    token: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.action}:{self.target}:{self.token}:{self.detail}"


def read_callback_data(data: str, actions: type[Action]) -> CallbackData[Action] | None:
    found = _DATA.fullmatch(data)
    if not found or found[1] not in tuple(actions):
        return None
    return CallbackData(actions(found[1]), int(found[2]), int(found[3]), found[4])


def preset_key(name: str) -> str:
    """A button has no room for a saved mix's name."""
    return f"{crc32(name.encode()):x}" if name.startswith(MIX) else name
