"""A sheet as a chart or a file."""

from functools import partial
from itertools import accumulate

from scorekeeper import exporting
from scorekeeper.chart import race_chart
from scorekeeper.grid import MAX_BYTES
from scorekeeper.sheet import Method, Sheet
from scorekeeper.standings import sign_of_hands, standings
from tgbot.scoring.pad import Pad
from tgbot.screens.scoring import labels
from tgbot.screens.screen import Attachment, Row, Screen, lines
from tgbot.taps import PadVerb
from tgbot.words import Words

CHART = "png"
KINDS = (CHART, *exporting.WRITERS)


def buttons(words: Words, pad: Pad) -> Row:
    return [labels.button(words, pad, PadVerb.FILE, kind, f"file-{kind}") for kind in KINDS]


def file(kind: str, words: Words, pad: Pad, now: int) -> Screen:
    day = labels.day(pad.started_at)
    if kind == CHART:
        make = partial(_chart, words, pad.sheet)
    else:
        headings = (words.plain(f"heading-{word}") for word in ("round", "start", "total"))
        make = partial(exporting.WRITERS[kind], pad.sheet, exporting.Labels(*headings))
    # Only JSON can outgrow the limit, as it alone holds the cards.
    too_big = kind == "json" and len(make()) > MAX_BYTES
    caption = lines(
        f"{day} · {labels.setup(words, pad)}",
        words.html("export-too-big", megabytes=MAX_BYTES // 2**20) if too_big else None,
    )
    return Screen(caption, attachment=Attachment(f"uno-{day}.{kind}", make))


def _chart(words: Words, sheet: Sheet) -> bytes:
    races = []
    for line in standings(sheet).lines:
        played = [score for score in line.scores if score is not None]
        totals: list[int | None] = [None] * line.first
        totals += accumulate(played, initial=line.start)
        races.append((line.name, (totals + [None] * len(sheet.rounds))[: len(sheet.rounds) + 1]))
    return race_chart(
        words.plain("chart-title"),
        races,
        words.plain("heading-round"),
        sign_of_hands(sheet) * sheet.target,
        words.plain("chart-target", target=sheet.target),
        low_is_good=sheet.method in (Method.LOWEST, Method.ELIMINATION),
    )
