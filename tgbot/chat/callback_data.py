"""What a button carries: `verb:target:token:detail`, within Telegram's 64 bytes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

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
    # These carry `Table.deals`.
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
    # These carry `Table.token`.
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
    NEW = "s-new"
    HISTORY = "s-history"
    STATS = "s-stats"
    PAST = "s-past"
    FILE = "s-file"
    MENU = "s-menu"
    SIT = "s-sit"
    CLAIM = "s-claim"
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
    DELETE_ROUND = "s-strike"
    END = "s-end"
    GO_ON = "s-go-on"
    REMATCH = "s-rematch"
    ROWS = "s-rows"
    IMPORT = "s-import"


# The command that each button gives. Its fields come from the detail, in order, split at "/".
# The actions that are not here have a case of their own in handlers/score_buttons.py.
PAD_COMMANDS: dict[ScoreAction, type[PadCommand]] = {
    ScoreAction.SIT: setup.SitDown,
    ScoreAction.AGAIN: setup.SamePlayersAgain,
    ScoreAction.READY: setup.Ready,
    ScoreAction.DRAW: setup.DrawForDealer,
    ScoreAction.OUT: round_entry.SetEnding,
    ScoreAction.SIDE: round_entry.ChooseSide,
    ScoreAction.WHOSE: round_entry.AssignHand,
    ScoreAction.PICK: round_entry.PickHand,
    ScoreAction.KEY: round_entry.PressKey,
    ScoreAction.SAVE: rounds.SaveRound,
    ScoreAction.CLEAR: rounds.ClearRound,
    ScoreAction.UNDO: rounds.Undo,
    ScoreAction.CORRECT: rounds.CorrectRound,
    ScoreAction.DELETE_ROUND: rounds.DeleteRound,
    ScoreAction.END: rounds.EndGame,
    ScoreAction.GO_ON: rounds.KeepPlaying,
    ScoreAction.EDITION: settings.ChooseEdition,
    ScoreAction.METHOD: settings.ChooseMethod,
    ScoreAction.TARGET: settings.SetTarget,
    ScoreAction.CLAIM: players.Claim,
    ScoreAction.UNCLAIM: players.Unclaim,
    ScoreAction.TEAM: players.SetTeams,
    ScoreAction.LEAVE: players.Leave,
    ScoreAction.RETURN: players.ComeBack,
    ScoreAction.SEAT_UP: players.MoveUp,
    ScoreAction.DEALS: players.DealNow,
    ScoreAction.DELETE: lifecycle.Delete,
    ScoreAction.RESTORE: lifecycle.Restore,
    ScoreAction.REOPEN: lifecycle.Reopen,
    ScoreAction.REMATCH: lifecycle.Rematch,
    ScoreAction.ROWS: lifecycle.ChooseRows,
    ScoreAction.IMPORT: lifecycle.ConfirmImport,
}
FOR_ONE_STEP = {action for action, command in PAD_COMMANDS.items() if command.needs_token}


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
