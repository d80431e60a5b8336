"""A sheet as a chart or a file."""

from dataclasses import fields
from datetime import tzinfo
from functools import partial

from scorekeeper.chart import race_chart
from scorekeeper.files import exporting
from scorekeeper.files.read import MAX_BYTES
from scorekeeper.sheet import Method, Sheet
from scorekeeper.standings import sign_of_hands, standings
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import Attachment, Row, Screen, lines
from tgbot.chat.screens.stats import rating_changes
from tgbot.phrases import sheets
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

CHART = "png"
KINDS = (CHART, *exporting.WRITERS)


def buttons(texts: Texts, pad: ScorePad) -> Row:
    return [widgets.button(texts, pad, ScoreAction.FILE, kind, f"file-{kind}") for kind in KINDS]


def file(kind: str, zone: tzinfo, texts: Texts, pad: ScorePad, now: int) -> Screen:
    day = sheets.day(pad.started_at, zone)
    if kind == CHART:
        make = partial(_chart, texts, pad.sheet)
    else:
        headings = (texts.plain(f"heading-{each.name}") for each in fields(exporting.Labels))
        make = partial(exporting.WRITERS[kind], pad.sheet, exporting.Labels(*headings))
    caption = lines(f"{day} · {sheets.setup(texts, pad)}")
    # Only JSON can outgrow the limit, as it alone holds the cards.
    if kind == "json" and len(make()) > MAX_BYTES:
        caption = lines(caption, texts.html("export-too-big", megabytes=MAX_BYTES // 2**20))
    ratings = partial(rating_changes, texts, pad.id) if kind == CHART and pad.over else None
    attachment = Attachment(f"uno-{day}.{kind}", make, ratings)
    return Screen(caption, attachment=attachment, silent=pad.played_in_chat and kind == CHART)


def _chart(texts: Texts, sheet: Sheet) -> bytes:
    ranking = standings(sheet)
    return race_chart(
        texts.plain("chart-title"),
        [(line.name, line.running_totals) for line in ranking.lines],
        texts.plain("heading-round"),
        sign_of_hands(sheet) * sheet.target,
        texts.plain("chart-target", target=sheet.target),
        low_is_good=sheet.method in (Method.LOWEST, Method.ELIMINATION),
        winners=[line.name for line in ranking.winners],
    )
