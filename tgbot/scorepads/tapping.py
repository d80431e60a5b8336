"""What the buttons of a pad in view do."""

from collections.abc import Callable

from scorekeeper.files.importing import likely_method
from scorekeeper.sheet import Seat
from tgbot.chat.callback_data import ScoreAction
from tgbot.people.actions import Refusal, Toast
from tgbot.scorepads import players, prompts, round_entry, rounds, setup, timer
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Menu, MenuPage, PromptKind, Stage

Act = Callable[[PadEdit, str], Toast | None]

FOR_ANYONE = {
    ScoreAction.MENU,
    ScoreAction.SIT,
    ScoreAction.CLAIM,
    ScoreAction.PAST,
    ScoreAction.FILE,
}
IN_PREVIEW = {ScoreAction.METHOD, ScoreAction.ASK, ScoreAction.ROWS}


def _open_menu(w: PadEdit, detail: str) -> None:
    """`page/number`, with a mark in front to post it anew; nothing closes it."""
    page, _, number = detail.lstrip("!").partition("/")
    w.pad.menu_posting += detail.startswith("!")
    if page in tuple(MenuPage):
        w.pad.menu = Menu(page=MenuPage(page), number=int(number) if number.isdecimal() else 0)
    else:
        w.pad.menu = None


def _ask(w: PadEdit, detail: str) -> Toast:
    ask, _, about = detail.partition("/")
    if ask not in tuple(PromptKind):
        raise Refusal("old-button")
    prompts.prompt(w, PromptKind(ask), about)
    return Toast("toast-type-it")


def _timer(w: PadEdit, detail: str) -> None:
    if detail:
        prompts.start_timer(w, f"{detail} s")
    else:
        timer.stop(w.pad)


def _choose_rows(w: PadEdit, detail: str) -> None:
    w.require_stage(Stage.PREVIEW)
    preview = w.pad.preview
    if preview and preview.if_running:
        w.sheet.rounds = preview.if_running if detail == "running" else w.sheet.rounds
        w.sheet.method, preview.if_running = likely_method(w.sheet.rounds), None


def _on_seat(act: Callable[[PadEdit, Seat], Toast | None]) -> Act:
    return lambda w, detail: act(w, w.seat(detail))


def _plain(act: Callable[[PadEdit], Toast]) -> Act:
    return lambda w, _: act(w)


ACTS: dict[ScoreAction, Act] = {
    ScoreAction.MENU: _open_menu,
    ScoreAction.ASK: _ask,
    ScoreAction.TIMER: _timer,
    ScoreAction.ROWS: _choose_rows,
    ScoreAction.SIT: _plain(setup.sit_down),
    ScoreAction.AGAIN: _plain(setup.same_table),
    ScoreAction.READY: _plain(setup.ready),
    ScoreAction.DRAW: setup.tap_draw,
    ScoreAction.OUT: round_entry.went_out,
    ScoreAction.PICK: round_entry.pick,
    ScoreAction.KEY: round_entry.press_key,
    ScoreAction.WHOSE: round_entry.say_whose,
    ScoreAction.SAVE: _plain(rounds.save),
    ScoreAction.CLEAR: _plain(rounds.clear),
    ScoreAction.UNDO: _plain(rounds.undo),
    ScoreAction.CORRECT: rounds.correct,
    ScoreAction.STRIKE: rounds.strike,
    ScoreAction.END: _plain(rounds.end),
    ScoreAction.GO_ON: _plain(rounds.keep_playing),
    ScoreAction.EDITION: players.choose_edition,
    ScoreAction.METHOD: players.choose_method,
    ScoreAction.TARGET: players.set_target,
    ScoreAction.TEAM: players.set_team,
    ScoreAction.CLAIM: _on_seat(players.claim),
    ScoreAction.UNCLAIM: _on_seat(players.unclaim),
    ScoreAction.LEAVE: _on_seat(players.leave),
    ScoreAction.RETURN: _on_seat(players.come_back),
    ScoreAction.SEAT_UP: _on_seat(players.move_up),
    ScoreAction.DEALS: _on_seat(players.deals_now),
}
