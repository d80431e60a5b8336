"""What the buttons of a pad in view do."""

from collections.abc import Callable

from scorekeeper.importing import likely_method
from scorekeeper.sheet import Seat
from tgbot.answers import Answer, Refusal
from tgbot.scoring import entering, rounds, start, timer, typed, upkeep
from tgbot.scoring.pad import Ask, Menu, MenuPage, Stage
from tgbot.scoring.writer import Writer
from tgbot.taps import PadVerb

Act = Callable[[Writer, str], Answer | None]

FOR_ANYONE = {PadVerb.MENU, PadVerb.SIT, PadVerb.CLAIM, PadVerb.PAST, PadVerb.FILE}
IN_PREVIEW = {PadVerb.METHOD, PadVerb.ASK, PadVerb.ROWS}


def _open_menu(w: Writer, detail: str) -> None:
    """`page/number`, with a mark in front to post it anew; nothing closes it."""
    page, _, number = detail.lstrip("!").partition("/")
    w.pad.menu_posting += detail.startswith("!")
    if page in tuple(MenuPage):
        w.pad.menu = Menu(page=MenuPage(page), number=int(number) if number.isdecimal() else 0)
    else:
        w.pad.menu = None


def _ask(w: Writer, detail: str) -> Answer:
    ask, _, about = detail.partition("/")
    if ask not in tuple(Ask):
        raise Refusal("old-button")
    typed.prompt(w, Ask(ask), about)
    return Answer("toast-type-it")


def _timer(w: Writer, detail: str) -> None:
    if detail:
        typed.start_timer(w, f"{detail} s")
    else:
        timer.stop(w.pad)


def _choose_rows(w: Writer, detail: str) -> None:
    w.require_stage(Stage.PREVIEW)
    preview = w.pad.preview
    if preview and preview.if_running:
        w.sheet.rounds = preview.if_running if detail == "running" else w.sheet.rounds
        w.sheet.method, preview.if_running = likely_method(w.sheet.rounds), None


def _on_seat(act: Callable[[Writer, Seat], Answer | None]) -> Act:
    return lambda w, detail: act(w, w.seat(detail))


def _plain(act: Callable[[Writer], Answer]) -> Act:
    return lambda w, _: act(w)


ACTS: dict[PadVerb, Act] = {
    PadVerb.MENU: _open_menu,
    PadVerb.ASK: _ask,
    PadVerb.TIMER: _timer,
    PadVerb.ROWS: _choose_rows,
    PadVerb.SIT: _plain(start.sit_down),
    PadVerb.AGAIN: _plain(start.same_table),
    PadVerb.READY: _plain(start.ready),
    PadVerb.DRAW: start.tap_draw,
    PadVerb.OUT: entering.went_out,
    PadVerb.PICK: entering.pick,
    PadVerb.KEY: entering.press_key,
    PadVerb.WHOSE: entering.say_whose,
    PadVerb.SAVE: _plain(rounds.save),
    PadVerb.CLEAR: _plain(rounds.clear),
    PadVerb.UNDO: _plain(rounds.undo),
    PadVerb.CORRECT: rounds.correct,
    PadVerb.STRIKE: rounds.strike,
    PadVerb.END: _plain(rounds.end),
    PadVerb.GO_ON: _plain(rounds.keep_playing),
    PadVerb.EDITION: upkeep.choose_edition,
    PadVerb.METHOD: upkeep.choose_method,
    PadVerb.TARGET: upkeep.set_target,
    PadVerb.TEAM: upkeep.set_team,
    PadVerb.CLAIM: _on_seat(upkeep.claim),
    PadVerb.UNCLAIM: _on_seat(upkeep.unclaim),
    PadVerb.LEAVE: _on_seat(upkeep.leave),
    PadVerb.RETURN: _on_seat(upkeep.come_back),
    PadVerb.SEAT_UP: _on_seat(upkeep.move_up),
    PadVerb.DEALS: _on_seat(upkeep.deals_now),
}
