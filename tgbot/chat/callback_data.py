"""What a button carries: `action:target:token:detail`, within Telegram's 64 bytes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar
from zlib import crc32

from tgbot.games.table import MIX
from tgbot.scorepads import lifecycle, players, round_entry, rounds, settings, setup
from tgbot.scorepads.edit import PadCommand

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
    """A pad's buttons, each with its command. The detail holds the fields, separated by "/"."""

    command: type[PadCommand] | None

    def __new__(cls, verb: str, command: type[PadCommand] | None = None) -> "ScoreAction":
        action = str.__new__(cls, verb)
        action._value_, action.command = verb, command
        return action

    SIT = "s-sit", setup.SitDown
    AGAIN = "s-again", setup.SamePlayersAgain
    READY = "s-ready", setup.Ready
    DRAW = "s-draw", setup.DrawForDealer
    OUT = "s-out", round_entry.SetEnding
    SIDE = "s-side", round_entry.ChooseSide
    WHOSE = "s-whose", round_entry.AssignHand
    PICK = "s-pick", round_entry.PickHand
    KEY = "s-key", round_entry.PressKey
    SAVE = "s-save", rounds.SaveRound
    CLEAR = "s-clear", rounds.ClearRound
    UNDO = "s-undo", rounds.Undo
    CORRECT = "s-correct", rounds.CorrectRound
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
    ROWS = "s-rows", lifecycle.ChooseRows
    IMPORT = "s-import", lifecycle.ConfirmImport
    # Each of these has a case of its own in handlers/score_buttons.py.
    NEW = "s-new"
    HISTORY = "s-history"
    STATS = "s-stats"
    PAST = "s-past"
    FILE = "s-file"
    MENU = "s-menu"
    ASK = "s-ask"
    TIMER = "s-timer"


FOR_ONE_STEP = {action for action in ScoreAction if action.command and action.command.needs_token}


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
