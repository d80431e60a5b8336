"""Standings, a round's hands and the latest changes, as text."""

from markupsafe import Markup

from scorekeeper.sheet import Round, Sheet
from scorekeeper.standings import Standing
from tgbot.chat.screens.screen import lines
from tgbot.phrases import sheet_changes, sheet_scores, sheets
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def hands(texts: Texts, sheet: Sheet, played: Round) -> Markup:
    return lines(*sheet_scores.hands(texts, sheet, played))


def round_in_full(texts: Texts, pad: ScorePad, index: int) -> Markup:
    sheet, winners = pad.sheet, pad.standings.round_winners[index]
    names = sheets.names(sheet, winners)
    title = texts.html("round-title", round=index + 1, names=names, count=len(winners))
    return lines(title, hands(texts, sheet, sheet.rounds[index]))


def standing(texts: Texts, pad: ScorePad, line: Standing) -> Markup:
    sheet = pad.sheet
    told = texts.html(
        "totals-line", rank=line.rank, name=sheet_scores.line_name(sheet, line), total=line.total
    )
    if line.scores and line.scores[-1]:
        told += f" ({line.scores[-1]:+})"
    note = sheet_scores.outlook(texts, pad, line)
    return told + " · " + note if note else told


def latest_changes(texts: Texts, pad: ScorePad) -> Markup:
    told = (sheet_changes.marked(texts, each) for each in sheet_changes.since_last_round(pad))
    return lines(*dict.fromkeys(told))
