"""Where a game with real cards stands, in words."""

from itertools import groupby

from markupsafe import Markup

from engine.editions import KNOCKOUT, Edition
from scorekeeper import dealer
from scorekeeper.sheet import Method, Round, Sheet
from scorekeeper.standings import Standing, progress
from tgbot.people.names import short_name
from tgbot.phrases import sheets
from tgbot.scorepads.hands import surplus
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_LONGEST_TEAM = 40


def line_name(sheet: Sheet, line: Standing) -> str:
    names = [label(sheet, seat.id) for seat in line.seats]
    return names[0] if len(names) == 1 else short_name(" & ".join(names), _LONGEST_TEAM)


def verdict(texts: Texts, pad: ScorePad) -> list[Markup]:
    standings = pad.standings
    if not standings.winners:
        return []
    names = ", ".join(line_name(pad.sheet, line) for line in standings.winners)
    won = texts.html("sheet-won", names=names, count=len(standings.winners))
    if standings.decided_in is not None and standings.decided_in < len(pad.sheet.rounds) - 1:
        return [won, texts.html("sheet-decided-earlier", round=standings.decided_in + 1)]
    return [won]


def outlook(texts: Texts, pad: ScorePad, line: Standing) -> str:
    """How far they are from the target, or why they are no longer playing."""
    sheet = pad.sheet
    if line.left:
        return texts.plain("standing-left")
    if line.eliminated_in is not None:
        return texts.plain("standing-eliminated", round=line.eliminated_in + 1)
    if not sheet.target or pad.standings.winners:
        return ""
    key = "standing-to-go" if sheet.method is Method.WINNER else "standing-to-spare"
    return texts.plain(key, points=sheet.target - progress(sheet.method, line.total))


def coming_round(texts: Texts, pad: ScorePad) -> Markup:
    sheet, playing = pad.sheet, pad.standings.playing
    deals = dealer.next_dealer(sheet, playing)
    return texts.html(
        "coming-round",
        round=len(sheet.rounds) + 1,
        dealer=label(sheet, deals),
        starter=label(sheet, dealer.to_the_left(sheet, deals, playing)),
    )


def hands(texts: Texts, sheet: Sheet, played: Round) -> list[str]:
    deck, told = sheet.deck(played.side), []
    if played.time_up:
        told.append(texts.plain("round-time-up"))
    if played.side:
        told.append(texts.plain(f"round-{played.side}"))
    for seat in sheet.seats:
        if hand := played.hands.get(seat.id):
            told.append(f"{label(sheet, seat.id)}: {sheets.arithmetic(texts, hand, deck)}")
        elif played.scores and seat.id in played.scores:
            # In a round that the bot dealt, only someone who left has no hand.
            shown = played.scores[seat.id] or (texts.plain("standing-left") if played.hands else 0)
            told.append(f"{label(sheet, seat.id)}: {shown}")
    return told


def draws(texts: Texts, sheet: Sheet) -> list[Markup]:
    told = []
    for attempt, draw in enumerate(sheet.draws[:6]):
        cards = (f"{label(sheet, seat)} {sheets.card(texts, key)}" for seat, key in draw.items())
        told.append(texts.html("drew-again" if attempt else "drew", cards=", ".join(cards)))
    return told


def tie(texts: Texts, sheet: Sheet) -> Markup | None:
    if not dealer.is_tie_break(sheet):
        return None
    return texts.html("draw-tie", names=sheets.names(sheet, dealer.drawing(sheet)))


def warnings(texts: Texts, pad: ScorePad) -> list[str]:
    """Of any cards that the coming round has more of than a pack does."""
    sheet, played = pad.sheet, pad.new_round.round
    return sheets.too_many(texts, surplus(sheet, played), sheet.deck(played.side))[:3]


def card_values(texts: Texts, deck: Edition) -> list[tuple[str, int]]:
    """The cards that are not simply worth their number, grouped by their points."""
    points = {key: face.points for key, face in deck.faces.items() if face.points != face.number}
    points |= {KNOCKOUT: deck.knockout} if deck.knockout else {}
    by_value = groupby(sorted(points, key=points.__getitem__), key=points.__getitem__)
    return [(sheets.cards(texts, list(keys)), value) for value, keys in by_value]
