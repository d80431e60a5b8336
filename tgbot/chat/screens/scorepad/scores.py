"""Standings, a round's hands and the dealer draw, as text."""

from markupsafe import Markup

from scorekeeper.sheet import Method, Round, Sheet
from scorekeeper.standings import Standing, progress
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import lines
from tgbot.people.names import short_name
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_LONGEST_TEAM = 40


def line_name(sheet: Sheet, line: Standing) -> str:
    names = [widgets.name(sheet, seat.id) for seat in line.seats]
    return names[0] if len(names) == 1 else short_name(" & ".join(names), _LONGEST_TEAM)


def verdict(texts: Texts, pad: ScorePad) -> Markup | None:
    standings = pad.standings
    if not standings.winners:
        return None
    names = ", ".join(line_name(pad.sheet, line) for line in standings.winners)
    won = texts.html("sheet-won", names=names, count=len(standings.winners))
    if standings.decided_in is not None and standings.decided_in < len(pad.sheet.rounds) - 1:
        return lines(won, texts.html("sheet-decided-earlier", round=standings.decided_in + 1))
    return won


def hands(texts: Texts, sheet: Sheet, played: Round) -> Markup:
    deck, told = sheet.deck(played.side), []
    if played.time_up:
        told.append(texts.plain("round-time-up"))
    if played.side:
        told.append(texts.plain(f"round-{played.side}"))
    for seat in sheet.seats:
        if hand := played.hands.get(seat.id):
            told.append(f"{widgets.name(sheet, seat.id)}: {widgets.arithmetic(texts, hand, deck)}")
        elif played.scores and seat.id in played.scores:
            # In a round that the bot dealt, only someone who left has no hand.
            shown = played.scores[seat.id] or (texts.plain("standing-left") if played.hands else 0)
            told.append(f"{widgets.name(sheet, seat.id)}: {shown}")
    return lines(*told)


def round_in_full(texts: Texts, pad: ScorePad, index: int) -> Markup:
    sheet, winners = pad.sheet, pad.standings.round_winners[index]
    names = widgets.names(sheet, winners)
    title = texts.html("round-title", round=index + 1, names=names, count=len(winners))
    return lines(title, hands(texts, sheet, sheet.rounds[index]))


def draws(texts: Texts, sheet: Sheet) -> Markup | None:
    told = []
    for attempt, draw in enumerate(sheet.draws[:6]):
        cards = (f"{widgets.name(sheet, s)} {widgets.card(texts, key)}" for s, key in draw.items())
        told.append(texts.html("drew-again" if attempt else "drew", cards=", ".join(cards)))
    return lines(*told) or None


def standing(texts: Texts, pad: ScorePad, line: Standing) -> Markup:
    sheet = pad.sheet
    told = texts.html("totals-line", rank=line.rank, name=line_name(sheet, line), total=line.total)
    if line.scores and line.scores[-1]:
        told += f" ({line.scores[-1]:+})"
    if line.left:
        note = texts.html("standing-left")
    elif line.eliminated_in is not None:
        note = texts.html("standing-eliminated", round=line.eliminated_in + 1)
    elif sheet.target and not pad.standings.winners:
        key = "standing-to-go" if sheet.method is Method.WINNER else "standing-to-spare"
        note = texts.html(key, points=sheet.target - progress(sheet.method, line.total))
    else:
        return told
    return told + " · " + note
