"""The pages behind a pad's "More…", in each person's own panel."""

from collections.abc import Callable
from datetime import tzinfo
from functools import partial

from markupsafe import Markup

from scorekeeper.sheet import sheet_editions
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import MenuPage, PadPanel, PromptKind
from tgbot.chat.screens.scorepad import correction, files, keypad, scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, option, to_page, to_type
from tgbot.chat.screens.screen import (
    Button,
    Row,
    Screen,
    fitted_rows,
    in_rows,
    lines,
    paragraphs,
    ticked,
)
from tgbot.phrases import sheet_changes, sheet_scores, sheets
from tgbot.scorepads import players, settings, timer
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

Shown = tuple[Markup, list[Row]]

PER_PAGE = 10
_QUESTIONS = (MenuPage.END, MenuPage.DELETE, MenuPage.CLAIM)
_PARENTS = {
    MenuPage.VALUES: MenuPage.SETTINGS,
    MenuPage.TEAMS: MenuPage.SETTINGS,
    MenuPage.PLAYER: MenuPage.PLAYERS,
    MenuPage.ROUND: MenuPage.ROUNDS,
    MenuPage.FIX: MenuPage.ROUNDS,
    MenuPage.FIX_ENDING: MenuPage.FIX,
}


def page(
    user_id: int, own: PadPanel, zone: tzinfo, texts: Texts, pad: ScorePad, now: int
) -> Screen:
    shown = own.page or MenuPage.TOP
    if own.keypad:
        draw_keypad = keypad.replace_hand if shown is MenuPage.REPLACE else keypad.others
        return draw_keypad(texts, pad, user_id, own)
    if own.correction:
        text, keyboard = correction.page(texts, pad, own.correction, shown is MenuPage.FIX_ENDING)
    else:
        draw = partial(_changes, zone) if shown is MenuPage.CHANGES else _PAGES.get(shown, _rounds)
        text, keyboard = draw(texts, pad, own.number)
    last_row = [button(texts, pad, ScoreAction.MENU, key="close")]
    if shown is not MenuPage.TOP:
        parent = _PARENTS.get(shown, MenuPage.TOP)
        last_row.insert(0, button(texts, pad, ScoreAction.MENU, parent, "back"))
    if shown in _QUESTIONS and keyboard[-1]:
        # What led here stands on the left or the right, and its answer goes on the other side.
        back, answer = last_row[0], keyboard.pop()[0]
        last_row = [answer, back] if shown is MenuPage.DELETE else [back, answer]
    return Screen(text, [*keyboard, last_row])


def _top(texts: Texts, pad: ScorePad, _: int) -> Shown:
    pages = ("claim", "players", "settings", "timer", "rounds", "changes")
    return texts.html("sheet-menu"), [
        *in_rows((to_page(texts, pad, MenuPage(page)) for page in pages), 2),
        files.buttons(texts, pad) if pad.sheet.rounds else [],
        [button(texts, pad, ScoreAction.CLEAR)] if pad.entering else [],
        [to_page(texts, pad, MenuPage.END), to_page(texts, pad, MenuPage.DELETE)],
    ]


def _settings(texts: Texts, pad: ScorePad, _: int) -> Shown:
    sheet = pad.sheet
    editions = [
        option(pad, ScoreAction.EDITION, sheets.edition(texts, name), name, name == sheet.edition)
        for name in sheet_editions()
    ]
    targets = [_target(pad, points, str(points)) for points in settings.USUAL_TARGETS]
    no_target = _target(pad, 0, texts.plain("button-no-target"))
    title = texts.html("sheet-settings", setup=sheets.setup(texts, pad))
    text = lines(title, texts.html(f"method-{sheet.method}-explained"))
    return text, [
        *fitted_rows(editions),
        *widgets.methods(texts, pad),
        targets,
        [no_target, to_type(texts, pad, PromptKind.TARGET)],
        [to_page(texts, pad, MenuPage.VALUES), to_page(texts, pad, MenuPage.TEAMS)],
    ]


def _target(pad: ScorePad, points: int, label: str) -> Button:
    return option(pad, ScoreAction.TARGET, label, points, chosen=points == pad.sheet.target)


def _values(texts: Texts, pad: ScorePad, _: int) -> Shown:
    points = settings.card_points(pad.sheet)
    labels = {key: f"{sheets.card(texts, key)} = {value}" for key, value in points.items()}
    cards = {
        key: option(pad, ScoreAction.ASK, label, f"{PromptKind.VALUE}/{key}")
        for key, label in labels.items()
    }
    numbers = [cards.pop(key) for key in points if key.isdigit()]
    return texts.html("sheet-values"), [*in_rows(numbers, 5), *in_rows(cards.values(), 2)]


def _teams(texts: Texts, pad: ScorePad, _: int) -> Shown:
    seats = [
        option(pad, ScoreAction.TEAM, sheets.with_team(pad.sheet, seat), seat.id)
        for seat in pad.sheet.seats
    ]
    choices = (players.PAIRS, players.NO_TEAMS)
    quick = [button(texts, pad, ScoreAction.TEAM, each, f"teams-{each}") for each in choices]
    return texts.html("sheet-teams"), [*in_rows(seats, 2), quick]


def _players(texts: Texts, pad: ScorePad, _: int) -> Shown:
    left = f" · {texts.plain('standing-left')}"
    names = {s.id: label(pad.sheet, s.id) + left * s.left for s in pad.sheet.seats}
    seats = [_link(pad, name, MenuPage.PLAYER, seat_id) for seat_id, name in names.items()]
    add = button(texts, pad, ScoreAction.ASK, PromptKind.NAMES, "add-player")
    return texts.html("sheet-players"), [*in_rows(seats, 2), [add]]


def _player(texts: Texts, pad: ScorePad, seat_id: int) -> Shown:
    seat = next((seat for seat in pad.sheet.seats if seat.id == seat_id), None)
    if seat is None:
        return _players(texts, pad, 0)
    line = next(line for line in pad.standings.lines if seat in line.seats)
    name, place = seat.name, pad.sheet.seats.index(seat) + 1
    text = texts.html("sheet-player", name=name, place=place, start=line.start, total=line.total)
    actions = (
        ScoreAction.DEALS,
        ScoreAction.SEAT_UP,
        ScoreAction.UNCLAIM if seat.member else ScoreAction.CLAIM,
        ScoreAction.RETURN if seat.left else ScoreAction.LEAVE,
    )
    typed = [to_type(texts, pad, kind, seat.id) for kind in (PromptKind.RENAME, PromptKind.START)]
    return text, [typed, *in_rows((button(texts, pad, action, seat.id) for action in actions), 2)]


def _claim(texts: Texts, pad: ScorePad, chosen: int) -> Shown:
    """A name is ticked and then confirmed, as a double tap must not take someone's seat."""
    free = [seat.id for seat in pad.sheet.seats if seat.member is None and not seat.left]
    names = [
        _link(pad, ticked(label(pad.sheet, seat), seat == chosen), MenuPage.CLAIM, seat)
        for seat in free
    ]
    confirm = [button(texts, pad, ScoreAction.CLAIM, chosen)] if chosen in free else []
    return texts.html("sheet-claim" if free else "sheet-all-claimed"), [
        *fitted_rows(names),
        confirm,
    ]


def _rounds(texts: Texts, pad: ScorePad, number: int) -> Shown:
    def row(index: int) -> Markup:
        points = (line.scores[index] for line in pad.standings.lines)
        told = " · ".join("–" if each is None else str(each) for each in points)
        return Markup("<b>{}.</b> {}").format(index + 1, told)

    names = (sheet_scores.line_name(pad.sheet, line) for line in pad.standings.lines)
    shown, turn = _newest_first(texts, pad, len(pad.sheet.rounds), MenuPage.ROUNDS, number)
    text = paragraphs(
        texts.html("sheet-rounds", count=len(pad.sheet.rounds)),
        lines(*sheet_scores.draws(texts, pad.sheet)),
        lines(" · ".join(names), *map(row, shown)),
    )
    picks = [_link(pad, str(index + 1), MenuPage.ROUND, index + 1) for index in shown]
    return text, [*in_rows(picks, 5), turn]


def _round(texts: Texts, pad: ScorePad, number: int) -> Shown:
    if not 1 <= number <= len(pad.sheet.rounds):
        return _rounds(texts, pad, 0)
    text = scores.round_in_full(texts, pad, number - 1)
    actions = (ScoreAction.CORRECT, ScoreAction.DELETE_ROUND)
    return text, [[button(texts, pad, action, number) for action in actions]]


def _changes(zone: tzinfo, texts: Texts, pad: ScorePad, number: int) -> Shown:
    shown, turn = _newest_first(texts, pad, len(pad.changes), MenuPage.CHANGES, number)
    listed = (pad.changes[index] for index in shown)
    told = (f"{sheets.day(each.at, zone)} · " + sheet_changes.tell(texts, each) for each in listed)
    return lines(texts.html("sheet-changes", count=len(pad.changes)), *told), [turn]


def _timer(texts: Texts, pad: ScorePad, _: int) -> Shown:
    lengths = [
        option(pad, ScoreAction.TIMER, sheets.timer_length(n), n) for n in timer.USUAL_LENGTHS
    ]
    return texts.html("sheet-timer"), [lengths, [to_type(texts, pad, PromptKind.TIMER)]]


def _end(texts: Texts, pad: ScorePad, _: int) -> Shown:
    return texts.html("sheet-end"), [[button(texts, pad, ScoreAction.END)]]


def _delete(texts: Texts, pad: ScorePad, _: int) -> Shown:
    return texts.html("sheet-delete"), [[button(texts, pad, ScoreAction.DELETE, key="delete-it")]]


def _link(pad: ScorePad, label: str, page: MenuPage, number: int) -> Button:
    return option(pad, ScoreAction.MENU, label, f"{page}/{number}")


def _newest_first(
    texts: Texts, pad: ScorePad, count: int, page: MenuPage, number: int
) -> tuple[range, Row]:
    """The indexes on one page of a list, counted from its end, and the buttons that turn it."""
    end = max(count - number * PER_PAGE, 0)
    turns = {"button-older": number + 1 if end > PER_PAGE else -1, "button-newer": number - 1}
    buttons = [_link(pad, texts.plain(key), page, to) for key, to in turns.items() if to >= 0]
    return range(max(end - PER_PAGE, 0), end), buttons


_PAGES: dict[MenuPage, Callable[[Texts, ScorePad, int], Shown]] = {
    MenuPage.TOP: _top,
    MenuPage.SETTINGS: _settings,
    MenuPage.VALUES: _values,
    MenuPage.TEAMS: _teams,
    MenuPage.PLAYERS: _players,
    MenuPage.PLAYER: _player,
    MenuPage.CLAIM: _claim,
    MenuPage.ROUNDS: _rounds,
    MenuPage.ROUND: _round,
    MenuPage.TIMER: _timer,
    MenuPage.END: _end,
    MenuPage.DELETE: _delete,
}
