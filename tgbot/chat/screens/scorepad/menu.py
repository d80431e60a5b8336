"""The pages behind a pad's "More…", in a message of their own so that the keypad stays."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from markupsafe import Markup

from scorekeeper.editions import KNOCKOUT
from scorekeeper.sheet import Seat, sheet_editions
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import Menu, MenuPage, PromptKind
from tgbot.chat.screens import countdown
from tgbot.chat.screens.scorepad import files, scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, option, to_page, to_type
from tgbot.chat.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs
from tgbot.clock import SECOND
from tgbot.people.names import short_name
from tgbot.scorepads import players
from tgbot.scorepads.model import Change, ScorePad
from tgbot.texts import Texts

Shown = tuple[Markup, list[Row]]

PER_PAGE = 10
_TARGETS = (200, 300, 500, 1000)
_TIMERS = (60, 120, 180, 300, 600)
_PARENTS = {
    MenuPage.VALUES: MenuPage.SETTINGS,
    MenuPage.TEAMS: MenuPage.SETTINGS,
    MenuPage.PLAYER: MenuPage.PLAYERS,
    MenuPage.ROUND: MenuPage.ROUNDS,
}


def page(menu: Menu, texts: Texts, pad: ScorePad, now: int) -> Screen:
    text, keyboard = _PAGES[menu.page](texts, pad, menu.number)
    last_row = [button(texts, pad, ScoreAction.MENU, key="close")]
    if menu.page is not MenuPage.TOP:
        parent = _PARENTS.get(menu.page, MenuPage.TOP)
        last_row.insert(0, to_page(texts, pad, parent, key="back"))
    return Screen(text, [*keyboard, last_row])


def _top(texts: Texts, pad: ScorePad, _: int) -> Shown:
    pages = ("claim", "players", "settings", "timer", "rounds", "changes")
    return texts.html("sheet-menu"), [
        *in_rows((to_page(texts, pad, MenuPage(page)) for page in pages), 2),
        files.buttons(texts, pad),
        [to_page(texts, pad, MenuPage.END), button(texts, pad, ScoreAction.DELETE)],
    ]


def _settings(texts: Texts, pad: ScorePad, _: int) -> Shown:
    sheet = pad.sheet
    editions = [
        option(pad, ScoreAction.EDITION, widgets.edition(texts, name), name, name == sheet.edition)
        for name in sheet_editions()
    ]
    targets = [option(pad, ScoreAction.TARGET, str(n), n, n == sheet.target) for n in _TARGETS]
    no_target = option(
        pad, ScoreAction.TARGET, texts.plain("button-no-target"), 0, not sheet.target
    )
    text = lines(
        texts.html("sheet-settings", setup=widgets.setup(texts, pad)),
        texts.html(f"method-{sheet.method}-explained"),
    )
    return text, [
        *in_rows(editions, 3),
        *widgets.methods(texts, pad),
        targets,
        [no_target, to_type(texts, pad, PromptKind.TARGET)],
        [to_page(texts, pad, MenuPage.VALUES), to_page(texts, pad, MenuPage.TEAMS)],
    ]


def _values(texts: Texts, pad: ScorePad, _: int) -> Shown:
    decks = pad.sheet.decks()
    points = {key: face.points for deck in decks for key, face in deck.faces.items()}
    if decks[0].knockout:
        points[KNOCKOUT] = decks[0].knockout
    labels = {key: f"{widgets.card(texts, key)} = {value}" for key, value in points.items()}
    cards = {
        key: option(pad, ScoreAction.ASK, label, f"{PromptKind.VALUE}/{key}")
        for key, label in labels.items()
    }
    numbers = [cards.pop(key) for key in points if key.isdigit()]
    return texts.html("sheet-values"), [*in_rows(numbers, 5), *in_rows(cards.values(), 2)]


def _teams(texts: Texts, pad: ScorePad, _: int) -> Shown:
    def label(seat: Seat) -> str:
        team = ascii_uppercase[(seat.team - 1) % 26] if seat.team else "–"
        return f"{short_name(seat.name)}: {team}"

    seats = [option(pad, ScoreAction.TEAM, label(seat), seat.id) for seat in pad.sheet.seats]
    quick = [
        button(texts, pad, ScoreAction.TEAM, k, f"teams-{k}")
        for k in (players.PAIRS, players.NO_TEAMS)
    ]
    return texts.html("sheet-teams"), [*in_rows(seats, 2), quick]


def _players(texts: Texts, pad: ScorePad, _: int) -> Shown:
    seats = [
        option(pad, ScoreAction.MENU, short_name(seat.name), f"{MenuPage.PLAYER}/{seat.id}")
        for seat in pad.sheet.seats
    ]
    add = button(texts, pad, ScoreAction.ASK, PromptKind.NAMES, "add-player")
    return texts.html("sheet-players"), [*in_rows(seats, 2), [add]]


def _player(texts: Texts, pad: ScorePad, seat_id: int) -> Shown:
    seat = next((seat for seat in pad.sheet.seats if seat.id == seat_id), None)
    if seat is None:
        return _players(texts, pad, 0)
    line = next(line for line in pad.standings.lines if seat in line.seats)
    text = texts.html(
        "sheet-player",
        name=short_name(seat.name),
        place=pad.sheet.seats.index(seat) + 1,
        start=line.start,
        total=line.total,
    )
    actions = (
        ScoreAction.DEALS,
        ScoreAction.SEAT_UP,
        ScoreAction.UNCLAIM if seat.member else ScoreAction.CLAIM,
        ScoreAction.RETURN if seat.left else ScoreAction.LEAVE,
    )
    typed = [to_type(texts, pad, kind, seat.id) for kind in (PromptKind.RENAME, PromptKind.START)]
    return text, [typed, *in_rows((button(texts, pad, action, seat.id) for action in actions), 2)]


def _claim(texts: Texts, pad: ScorePad, _: int) -> Shown:
    seats = [
        option(
            pad, ScoreAction.CLAIM, short_name(seat.name), seat.id, chosen=seat.member is not None
        )
        for seat in pad.sheet.seats
    ]
    return texts.html("sheet-claim"), in_rows(seats, 2)


def _rounds(texts: Texts, pad: ScorePad, number: int) -> Shown:
    standings = pad.standings
    shown, turn = _newest_first(texts, pad, range(len(pad.sheet.rounds)), MenuPage.ROUNDS, number)
    rows = [
        Markup("<b>{}.</b> ").format(index + 1)
        + " · ".join(
            "–" if ln.scores[index] is None else str(ln.scores[index]) for ln in standings.lines
        )
        for index in shown
    ]
    text = paragraphs(
        texts.html("sheet-rounds", count=len(pad.sheet.rounds)),
        scores.draws(texts, pad.sheet),
        lines(" · ".join(map(scores.line_name, standings.lines)), *rows),
    )
    picks = [option(pad, ScoreAction.MENU, str(n + 1), f"{MenuPage.ROUND}/{n + 1}") for n in shown]
    return text, [*in_rows(picks, 5), turn]


def _round(texts: Texts, pad: ScorePad, number: int) -> Shown:
    if not 1 <= number <= len(pad.sheet.rounds):
        return _rounds(texts, pad, 0)
    text = scores.round_in_full(texts, pad, number - 1)
    actions = (ScoreAction.CORRECT, ScoreAction.DELETE_ROUND)
    return text, [[button(texts, pad, action, number) for action in actions]]


def _changes(texts: Texts, pad: ScorePad, number: int) -> Shown:
    shown, turn = _newest_first(texts, pad, range(len(pad.changes)), MenuPage.CHANGES, number)
    told = (_change(texts, pad.changes[index]) for index in shown)
    return lines(texts.html("sheet-changes", count=len(pad.changes)), *told), [turn]


def _change(texts: Texts, change: Change) -> Markup:
    values = {k: short_name(v, 200) if isinstance(v, str) else v for k, v in change.values.items()}
    match change.values:
        case {"card": str(key)}:
            values["card"] = widgets.card(texts, key)
        case {"edition": str(key)}:
            values["edition"] = widgets.edition(texts, key)
        case {"method": str(key)}:
            values["method"] = texts.plain(f"method-{key}")
    what = texts.html(f"change-{change.what}", by=change.by, **values)
    return Markup("{} · {}").format(widgets.day(change.at), what)


def _timer(texts: Texts, pad: ScorePad, _: int) -> Shown:
    lengths = [
        option(pad, ScoreAction.TIMER, countdown.minutes_and_seconds(n * SECOND), n)
        for n in _TIMERS
    ]
    return texts.html("sheet-timer"), [lengths, [to_type(texts, pad, PromptKind.TIMER)]]


def _end(texts: Texts, pad: ScorePad, _: int) -> Shown:
    return texts.html("sheet-end"), [[button(texts, pad, ScoreAction.END)]]


def _newest_first(
    texts: Texts, pad: ScorePad, items: Sequence[int], page: MenuPage, number: int
) -> tuple[Sequence[int], list[Button]]:
    """One page of a list, counted from its end, and the buttons that turn it."""
    end = max(len(items) - number * PER_PAGE, 0)
    turns = {"older": number + 1 if end > PER_PAGE else -1, "newer": number - 1}
    buttons = [
        button(texts, pad, ScoreAction.MENU, f"{page}/{to}", k)
        for k, to in turns.items()
        if to >= 0
    ]
    return items[max(end - PER_PAGE, 0) : end], buttons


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
    MenuPage.CHANGES: _changes,
    MenuPage.TIMER: _timer,
    MenuPage.END: _end,
}
