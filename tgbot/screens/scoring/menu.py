"""The pages behind a pad's "More…", in a message of their own so that the keypad stays."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from markupsafe import Markup

from scorekeeper.editions import KNOCKOUT
from scorekeeper.sheet import Seat, sheet_editions
from tgbot.clock import SECOND
from tgbot.names import short_name
from tgbot.scoring import upkeep
from tgbot.scoring.pad import Ask, Change, MenuPage, Pad
from tgbot.screens import times
from tgbot.screens.scoring import files, labels, scores
from tgbot.screens.scoring.labels import button, tap, to_page, to_type
from tgbot.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs
from tgbot.taps import PadVerb
from tgbot.words import Words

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


def page(words: Words, pad: Pad, now: int) -> Screen:
    assert pad.menu
    text, keyboard = _PAGES[pad.menu.page](words, pad, pad.menu.number)
    last_row = [button(words, pad, PadVerb.MENU, key="close")]
    if pad.menu.page is not MenuPage.TOP:
        parent = _PARENTS.get(pad.menu.page, MenuPage.TOP)
        last_row.insert(0, to_page(words, pad, parent, key="back"))
    return Screen(text, [*keyboard, last_row])


def _top(words: Words, pad: Pad, _: int) -> Shown:
    pages = ("claim", "players", "settings", "timer", "rounds", "changes")
    return words.html("sheet-menu"), [
        *in_rows((to_page(words, pad, MenuPage(page)) for page in pages), 2),
        files.buttons(words, pad),
        [to_page(words, pad, MenuPage.END), button(words, pad, PadVerb.DELETE)],
    ]


def _settings(words: Words, pad: Pad, _: int) -> Shown:
    sheet = pad.sheet
    editions = [
        tap(pad, PadVerb.EDITION, labels.edition(words, name), name, name == sheet.edition)
        for name in sheet_editions()
    ]
    targets = [tap(pad, PadVerb.TARGET, str(n), n, n == sheet.target) for n in _TARGETS]
    no_target = tap(pad, PadVerb.TARGET, words.plain("button-no-target"), 0, not sheet.target)
    text = lines(
        words.html("sheet-settings", setup=labels.setup(words, pad)),
        words.html(f"method-{sheet.method}-explained"),
    )
    return text, [
        *in_rows(editions, 3),
        *labels.methods(words, pad),
        targets,
        [no_target, to_type(words, pad, Ask.TARGET)],
        [to_page(words, pad, MenuPage.VALUES), to_page(words, pad, MenuPage.TEAMS)],
    ]


def _values(words: Words, pad: Pad, _: int) -> Shown:
    decks = pad.sheet.decks()
    points = {key: face.points for deck in decks for key, face in deck.faces.items()}
    if decks[0].knockout:
        points[KNOCKOUT] = decks[0].knockout
    cards = {
        key: tap(pad, PadVerb.ASK, f"{labels.card(words, key)} = {value}", f"{Ask.VALUE}/{key}")
        for key, value in points.items()
    }
    numbers = [cards.pop(key) for key in points if key.isdigit()]
    return words.html("sheet-values"), [*in_rows(numbers, 5), *in_rows(cards.values(), 2)]


def _teams(words: Words, pad: Pad, _: int) -> Shown:
    def label(seat: Seat) -> str:
        team = ascii_uppercase[(seat.team - 1) % 26] if seat.team else "–"
        return f"{short_name(seat.name)}: {team}"

    seats = [tap(pad, PadVerb.TEAM, label(seat), seat.id) for seat in pad.sheet.seats]
    quick = [
        button(words, pad, PadVerb.TEAM, k, f"teams-{k}") for k in (upkeep.PAIRS, upkeep.NO_TEAMS)
    ]
    return words.html("sheet-teams"), [*in_rows(seats, 2), quick]


def _players(words: Words, pad: Pad, _: int) -> Shown:
    seats = [
        tap(pad, PadVerb.MENU, short_name(seat.name), f"{MenuPage.PLAYER}/{seat.id}")
        for seat in pad.sheet.seats
    ]
    add = button(words, pad, PadVerb.ASK, Ask.NAMES, "add-player")
    return words.html("sheet-players"), [*in_rows(seats, 2), [add]]


def _player(words: Words, pad: Pad, seat_id: int) -> Shown:
    seat = next((seat for seat in pad.sheet.seats if seat.id == seat_id), None)
    if seat is None:
        return _players(words, pad, 0)
    line = next(line for line in pad.table.lines if seat in line.seats)
    text = words.html(
        "sheet-player",
        name=short_name(seat.name),
        place=pad.sheet.seats.index(seat) + 1,
        start=line.start,
        total=line.total,
    )
    verbs = (
        PadVerb.DEALS,
        PadVerb.SEAT_UP,
        PadVerb.UNCLAIM if seat.member else PadVerb.CLAIM,
        PadVerb.RETURN if seat.left else PadVerb.LEAVE,
    )
    typed = [to_type(words, pad, ask, seat.id) for ask in (Ask.RENAME, Ask.START)]
    return text, [typed, *in_rows((button(words, pad, verb, seat.id) for verb in verbs), 2)]


def _claim(words: Words, pad: Pad, _: int) -> Shown:
    seats = [
        tap(pad, PadVerb.CLAIM, short_name(seat.name), seat.id, chosen=seat.member is not None)
        for seat in pad.sheet.seats
    ]
    return words.html("sheet-claim"), in_rows(seats, 2)


def _rounds(words: Words, pad: Pad, number: int) -> Shown:
    table = pad.table
    shown, turn = _newest_first(words, pad, range(len(pad.sheet.rounds)), MenuPage.ROUNDS, number)
    rows = [
        Markup("<b>{}.</b> ").format(index + 1)
        + " · ".join(
            "–" if ln.scores[index] is None else str(ln.scores[index]) for ln in table.lines
        )
        for index in shown
    ]
    text = paragraphs(
        words.html("sheet-rounds", count=len(pad.sheet.rounds)),
        scores.draws(words, pad.sheet),
        lines(" · ".join(map(scores.line_name, table.lines)), *rows),
    )
    picks = [tap(pad, PadVerb.MENU, str(n + 1), f"{MenuPage.ROUND}/{n + 1}") for n in shown]
    return text, [*in_rows(picks, 5), turn]


def _round(words: Words, pad: Pad, number: int) -> Shown:
    if not 1 <= number <= len(pad.sheet.rounds):
        return _rounds(words, pad, 0)
    text = scores.round_in_full(words, pad.sheet, pad.table, number - 1)
    return text, [[button(words, pad, verb, number) for verb in (PadVerb.CORRECT, PadVerb.STRIKE)]]


def _changes(words: Words, pad: Pad, number: int) -> Shown:
    shown, turn = _newest_first(words, pad, range(len(pad.changes)), MenuPage.CHANGES, number)
    told = (_change(words, pad.changes[index]) for index in shown)
    return lines(words.html("sheet-changes", count=len(pad.changes)), *told), [turn]


def _change(words: Words, change: Change) -> Markup:
    values = {k: short_name(v, 200) if isinstance(v, str) else v for k, v in change.values.items()}
    match change.values:
        case {"card": str(key)}:
            values["card"] = labels.card(words, key)
        case {"edition": str(key)}:
            values["edition"] = labels.edition(words, key)
        case {"method": str(key)}:
            values["method"] = words.plain(f"method-{key}")
    what = words.html(f"change-{change.what}", by=change.by, **values)
    return Markup("{} · {}").format(labels.day(change.at), what)


def _timer(words: Words, pad: Pad, _: int) -> Shown:
    lengths = [tap(pad, PadVerb.TIMER, times.minutes_and_seconds(n * SECOND), n) for n in _TIMERS]
    return words.html("sheet-timer"), [lengths, [to_type(words, pad, Ask.TIMER)]]


def _end(words: Words, pad: Pad, _: int) -> Shown:
    return words.html("sheet-end"), [[button(words, pad, PadVerb.END)]]


def _newest_first(
    words: Words, pad: Pad, items: Sequence[int], page: MenuPage, number: int
) -> tuple[Sequence[int], list[Button]]:
    """One page of a list, counted from its end, and the buttons that turn it."""
    end = max(len(items) - number * PER_PAGE, 0)
    turns = {"older": number + 1 if end > PER_PAGE else -1, "newer": number - 1}
    buttons = [
        button(words, pad, PadVerb.MENU, f"{page}/{to}", k) for k, to in turns.items() if to >= 0
    ]
    return items[max(end - PER_PAGE, 0) : end], buttons


_PAGES: dict[MenuPage, Callable[[Words, Pad, int], Shown]] = {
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
