"""A pad's main message, from gathering the players to the final points."""

from markupsafe import Markup

from scorekeeper import dealer
from scorekeeper.sheet import MIN_SEATS
from scorekeeper.standings import Standings
from tgbot.clock import SECOND
from tgbot.names import short_name
from tgbot.scoring import start
from tgbot.scoring.pad import Alarm, Ask, MenuPage, Pad, Stage
from tgbot.screens import times
from tgbot.screens.scoring import entry, labels, scores
from tgbot.screens.scoring.labels import button, to_page, to_type
from tgbot.screens.screen import Row, Screen, lines, paragraphs
from tgbot.taps import PadVerb
from tgbot.words import Words


def main(words: Words, pad: Pad, now: int) -> Screen:
    if pad.stage is Stage.PREVIEW:
        return _preview(words, pad) if pad.preview else Screen(words.html("import-dropped"))
    if pad.deleted:
        return Screen(words.html("sheet-deleted"), [[button(words, pad, PadVerb.RESTORE)]])
    if pad.stage is Stage.GATHERING:
        return _gathering(words, pad)
    if pad.stage is Stage.DRAW:
        return _dealer_draw(words, pad)
    if pad.open and pad.entering:
        return entry.entering(words, pad)

    table = pad.table
    text = summary(words, pad, table)
    if not pad.open:
        return Screen(paragraphs(text, words.html("sheet-put-away")))
    last_row = [button(words, pad, PadVerb.UNDO), to_page(words, pad, MenuPage.TOP, anew=True)]
    if table.winners:
        go_on = [button(words, pad, PadVerb.GO_ON), button(words, pad, PadVerb.REMATCH)]
        return Screen(text, [go_on, last_row])
    text = paragraphs(text, _coming_round(words, pad, table, now))
    return Screen(text, [*entry.who_went_out(words, pad), _timer(words, pad), last_row])


def summary(words: Words, pad: Pad, table: Standings) -> Markup:
    sheet = pad.sheet
    if not sheet.rounds:
        return paragraphs(_title(words, pad), scores.draws(words, sheet), _seats(pad))
    return paragraphs(
        _title(words, pad),
        scores.round_in_full(words, sheet, table, len(sheet.rounds) - 1),
        lines(words.html("sheet-standings"), scores.ranking(words, sheet, table)),
        scores.verdict(words, sheet, table),
    )


def _title(words: Words, pad: Pad) -> Markup:
    return words.html("sheet-title", setup=labels.setup(words, pad))


def _seats(pad: Pad) -> Markup:
    return lines(*(f"• {scores.line_name(line)}" for line in pad.table.lines))


def _coming_round(words: Words, pad: Pad, table: Standings, now: int) -> Markup:
    sheet = pad.sheet
    deals = dealer.next_dealer(sheet, table.playing)
    starts = dealer.to_the_left(sheet, deals, table.playing)
    ends = pad.timers.get(Alarm.TIME_UP)
    return lines(
        words.html(
            "coming-round",
            round=len(sheet.rounds) + 1,
            dealer=labels.name(sheet, deals),
            starter=labels.name(sheet, starts),
        ),
        words.html("timer-running", when=times.countdown(words, ends, now)) if ends else None,
        words.html("who-went-out"),
    )


def _timer(words: Words, pad: Pad) -> Row:
    if Alarm.TIME_UP in pad.timers:
        return [button(words, pad, PadVerb.TIMER, key="stop-timer")]
    if not pad.round_seconds:
        return []
    length = times.minutes_and_seconds(pad.round_seconds * SECOND)
    label = words.plain("button-start-timer", length=length)
    return [labels.tap(pad, PadVerb.TIMER, label, pad.round_seconds)]


def _gathering(words: Words, pad: Pad) -> Screen:
    keyboard: list[Row] = [[to_type(words, pad, Ask.NAMES), button(words, pad, PadVerb.SIT)]]
    again = None
    if last := pad.last_table:
        again = words.html("last-table", names=labels.names(last, (seat.id for seat in last.seats)))
        keyboard.insert(0, [button(words, pad, PadVerb.AGAIN)])
    keyboard.append(
        [
            to_page(words, pad, MenuPage.SETTINGS, anew=True),
            button(words, pad, PadVerb.DELETE, key="cancel"),
        ]
    )
    if len(pad.sheet.seats) >= MIN_SEATS:
        keyboard.append([button(words, pad, PadVerb.READY)])
    text = paragraphs(_title(words, pad), words.html("who-plays"), _seats(pad), again)
    return Screen(text, keyboard)


def _dealer_draw(words: Words, pad: Pad) -> Screen:
    sheet, waiting = pad.sheet, dealer.yet_to_draw(pad.sheet)
    tied = dealer.drawing(sheet) if dealer.is_tie_break(sheet) else []
    text = paragraphs(
        _title(words, pad),
        _seats(pad),
        lines(
            words.html("draw-explained"),
            scores.draws(words, sheet),
            words.html("draw-tie", names=labels.names(sheet, tied)) if tied else None,
        ),
        words.html("draw-whose", name=labels.name(sheet, waiting[0])) if waiting else None,
    )
    keyboard = [
        *labels.keypad(words, pad, PadVerb.DRAW, sheet.deck()),
        [button(words, pad, PadVerb.DRAW, start.BACK, "erase"), to_type(words, pad, Ask.DRAWS)],
        [
            button(words, pad, PadVerb.DRAW, start.AUTOMATIC, "draw-for-us"),
            button(words, pad, PadVerb.DRAW, start.SKIP, "no-draw"),
        ],
        [
            to_page(words, pad, MenuPage.SETTINGS, anew=True),
            to_page(words, pad, MenuPage.TOP, anew=True),
        ],
    ]
    return Screen(text, keyboard)


def _preview(words: Words, pad: Pad) -> Screen:
    preview, sheet = pad.preview, pad.sheet
    assert preview
    read = words.html("import-read", file=preview.file_name, count=len(sheet.rounds))
    cancel = button(words, pad, PadVerb.DELETE, key="cancel")
    if preview.if_running:
        text = paragraphs(read, words.html("problem-sheet-running-or-per-round"))
        kinds = [
            [button(words, pad, PadVerb.ROWS, kind, kind)] for kind in ("running", "per-round")
        ]
        return Screen(text, [*kinds, [cancel]])

    table = pad.table
    disagreements = (
        words.html("sheet-disagreement", **each | {"player": short_name(str(each["player"]))})
        for each in preview.disagreements
    )
    text = paragraphs(
        read,
        lines(*(f"• {scores.line_name(line)}: {line.total}" for line in table.lines)),
        lines(
            words.html("sheet-left-out", headers=", ".join(preview.ignored))
            if preview.ignored
            else None,
            *disagreements,
        ),
        lines(words.html(f"method-{sheet.method}-explained"), scores.verdict(words, sheet, table)),
        words.html("import-check"),
    )
    last_row = [button(words, pad, PadVerb.IMPORT), cancel]
    return Screen(
        text, [*labels.methods(words, pad), [to_type(words, pad, Ask.ALL_NAMES)], last_row]
    )
