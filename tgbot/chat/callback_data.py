"""What a button carries: `action:target:token:detail`, within Telegram's 64 bytes."""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Self, TypeVar
from zlib import crc32

from pydantic import ValidationError

from tgbot.games import dealing, house_rules, lobby, seating, turns
from tgbot.games.table import MIX
from tgbot.people.actions import Command, Refusal
from tgbot.scorepads import (
    importing,
    lifecycle,
    players,
    round_entry,
    rounds,
    settings,
    setup,
    typed_rounds,
    undo,
)
from tgbot.scorepads.edit import PadCommand

AnyCommand = TypeVar("AnyCommand", bound=Command)

ID = r"[0-9]{1,15}"


class ButtonAction(StrEnum):
    """The string that a button carries, and the command that it gives, if it gives one."""

    command: type[Command] | None

    def __new__(cls, stored: str, command: type[Command] | None = None) -> Self:
        action = str.__new__(cls, stored)
        action._value_, action.command = stored, command
        return action


class GameAction(ButtonAction):
    MOVE = "move", turns.MakeMove
    PICK = "pick", turns.CheckCards
    JUMP = "jump", turns.JumpIn
    UNO = "uno", turns.SayUno
    NUDGE = "nudge", turns.Nudge
    JOIN = "join", seating.Join
    LEAVE = "leave", seating.Leave
    REMOVE = "remove", seating.Remove
    END = "end", seating.End
    ASK_LEAVE = "ask-leave", seating.AskToLeave
    ASK_END = "ask-end", seating.AskToEnd
    KEEP = "keep", seating.DropQuestion
    LET_BACK_IN = "let-in", seating.LetBackIn
    FILL_SEAT = "fill-seat", seating.FillSeat
    LINK = "link", seating.SetLink
    PRESET = "preset", lobby.ChoosePreset
    PACE = "pace", lobby.ChoosePace
    LENGTH = "length", lobby.ChooseLength
    ADD_COMPUTER = "add-computer", lobby.AddComputer
    DROP_COMPUTER = "drop-computer", lobby.DropComputer
    LEVEL = "level", lobby.ChooseLevel
    PARTNER = "partner", lobby.ChoosePartner
    START = "start", dealing.Start
    NEXT = "next", dealing.PlayOn
    REMATCH = "rematch", dealing.PlayOn
    WITHOUT = "without", dealing.PlayWithout
    NEW_RULES = "new-rules", dealing.ReopenLobby
    SWITCH = "switch", house_rules.SetSwitch
    SAVE_MIX = "save-mix", house_rules.AskForMixName
    REPLACE_MIX = "replace-mix", house_rules.ReplaceMix
    FORGET_MIX = "forget-mix", house_rules.ForgetMix
    # Each of these has a case of its own in handlers/game_buttons.py.
    PLAY = "play"
    SOLO = "solo"
    FRIENDS = "friends"
    READ_RULES = "read"
    HAND = "hand"
    MORE = "more"
    PAGE = "page"
    TICK = "tick"
    WAIT = "wait"
    SETUP = "setup"
    PRIVATE = "private"
    GROUP = "group"
    RULES = "rules"
    HOUSE_RULES = "house"


class ScoreAction(ButtonAction):
    SIT = "s-sit", setup.SitDown
    AGAIN = "s-again", setup.SamePlayersAgain
    READY = "s-ready", setup.Ready
    COUNT_NAMES = "s-count", setup.CountNames
    OPEN_DRAW = "s-open-draw", setup.OpenDraw
    DRAW = "s-draw", setup.DrawForDealer
    OUT = "s-out", round_entry.SetEnding
    SIDE = "s-side", typed_rounds.ChooseSide
    WHOSE = "s-whose", typed_rounds.AssignHand
    READING = "s-reading", typed_rounds.ChooseReading
    SAVE = "s-save", round_entry.SaveRound
    CLEAR = "s-clear", round_entry.ClearRound
    UNDO = "s-undo", undo.Undo
    REDO = "s-redo", undo.Redo
    DELETE_ROUND = "s-strike", rounds.DeleteRound
    END = "s-end", rounds.EndGame
    GO_ON = "s-go-on", rounds.KeepPlaying
    EDITION = "s-edition", settings.ChooseEdition
    METHOD = "s-method", settings.ChooseMethod
    TARGET = "s-target", settings.SetTarget
    CLAIM = "s-claim", players.Claim
    UNCLAIM = "s-unclaim", players.Unclaim
    TEAM = "s-team", players.SetTeams
    LEAVE = "s-leave", players.Leave
    RETURN = "s-return", players.ComeBack
    SEAT_UP = "s-up", players.MoveUp
    DEALS = "s-deals", players.DealNow
    DELETE = "s-delete", lifecycle.Delete
    RESTORE = "s-restore", lifecycle.Restore
    REOPEN = "s-reopen", lifecycle.Reopen
    REMATCH = "s-rematch", lifecycle.Rematch
    ROWS = "s-rows", importing.ChooseRows
    TAB = "s-tab", importing.ChooseTab
    COLUMN = "s-column", importing.CountColumn
    EMPTY = "s-empty", importing.ChooseEmptyCells
    ADJUST = "s-adjust", importing.Adjust
    IMPORT = "s-import", importing.ConfirmImport
    # Each of these has a case of its own in handlers/score_buttons.py.
    NEW = "s-new"
    REPLACE = "s-replace"
    PICK = "s-pick"
    KEY = "s-k"
    SHARED_KEY = "s-key"  # on format 1's keypad, which everyone shared
    CORRECT = "s-correct"
    FIX_HAND = "s-fix-hand"
    FIX_SAVE = "s-fix-save"
    FIX_ENDING = "s-fix-out"
    HISTORY = "s-history"
    STATS = "s-stats"
    PAST = "s-past"
    FILE = "s-file"
    MENU = "s-menu"
    ASK = "s-ask"
    TIMER = "s-timer"

    @property
    def needs_token(self) -> bool:
        command = self.command
        return bool(command and issubclass(command, PadCommand) and command.needs_token)


class SettingsAction(ButtonAction):
    SHOW = "o-show"
    LANGUAGE = "o-language"
    STAND_IN = "o-stand-in"
    ZONES = "o-zones"
    ZONE = "o-zone"
    QUIET = "o-quiet"
    MENTIONS = "o-mentions"
    TELL_ME = "o-tell-me"
    TABLES = "o-tables"
    HAND = "o-hand"
    MESSAGES = "o-messages"
    FORGET = "o-forget"
    CANCEL_FORGET = "o-cancel-forget"


Action = TypeVar("Action", bound=ButtonAction)

_DATA = re.compile(rf"([a-z-]+):({ID}):({ID}):([ -~]*)")


@dataclass(frozen=True, slots=True)
class CallbackData(Generic[Action]):
    action: Action
    target: int = 0  # a table or a score sheet
    token: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.action}:{self.target}:{self.token}:{self.detail}"

    def command(self, kind: type[AnyCommand]) -> AnyCommand:
        """The detail holds the command's fields, separated by "/". Raises Refusal."""
        if (command := self.action.command) and issubclass(command, kind):
            values = filter(None, self.detail.split("/", len(command.model_fields) - 1))
            with suppress(ValidationError):
                return command.model_validate(dict(zip(command.model_fields, values, strict=False)))
        raise Refusal("old-button")


def read_callback_data(data: str, actions: type[Action]) -> CallbackData[Action] | None:
    found = _DATA.fullmatch(data)
    if not found or found[1] not in tuple(actions):
        return None
    return CallbackData(actions(found[1]), int(found[2]), int(found[3]), found[4])


def preset_key(name: str) -> str:
    """A button has no room for a saved mix's name."""
    return f"{crc32(name.encode()):x}" if name.startswith(MIX) else name
