"""Standings, a round's hands and the dealer draw, as text."""

from markupsafe import Markup

from scorekeeper.sheet import Method, Round, Sheet
from scorekeeper.standings import Line, Standings, progress
from tgbot.names import short_name
from tgbot.screens.scoring import labels
from tgbot.screens.screen import lines
from tgbot.words import Words

_LONGEST_TEAM = 40


def line_name(line: Line) -> str:
    return short_name(line.name, _LONGEST_TEAM if len(line.seats) > 1 else 20)


def ranking(words: Words, sheet: Sheet, table: Standings) -> Markup:
    return lines(*(_standing(words, sheet, table, line) for line in table.ranked))


def verdict(words: Words, sheet: Sheet, table: Standings) -> Markup | None:
    if not table.winners:
        return None
    names = ", ".join(map(line_name, table.winners))
    won = words.html("sheet-won", names=names, count=len(table.winners))
    if table.decided_in is not None and table.decided_in < len(sheet.rounds) - 1:
        return lines(won, words.html("sheet-decided-earlier", round=table.decided_in + 1))
    return won


def hands(words: Words, sheet: Sheet, played: Round) -> Markup:
    deck, told = sheet.deck(played.side), []
    if played.time_up:
        told.append(words.plain("round-time-up"))
    if played.side:
        told.append(words.plain(f"round-{played.side}"))
    for seat in sheet.seats:
        if hand := played.hands.get(seat.id):
            told.append(f"{short_name(seat.name)}: {labels.arithmetic(words, hand, deck)}")
        elif played.scores and seat.id in played.scores:
            told.append(f"{short_name(seat.name)}: {played.scores[seat.id]}")
    return lines(*told)


def round_in_full(words: Words, sheet: Sheet, table: Standings, index: int) -> Markup:
    winners = table.round_winners[index]
    title = words.html(
        "round-title", round=index + 1, names=labels.names(sheet, winners), count=len(winners)
    )
    return lines(title, hands(words, sheet, sheet.rounds[index]))


def draws(words: Words, sheet: Sheet) -> Markup | None:
    told = [
        words.html(
            "drew-again" if attempt else "drew",
            cards=", ".join(
                f"{labels.name(sheet, seat)} {labels.card(words, key)}"
                for seat, key in draw.items()
            ),
        )
        for attempt, draw in enumerate(sheet.draws[:6])
    ]
    return lines(*told) or None


def _standing(words: Words, sheet: Sheet, table: Standings, line: Line) -> Markup:
    told = words.html("totals-line", rank=line.rank, name=line_name(line), total=line.total)
    if line.scores and line.scores[-1]:
        told += f" ({line.scores[-1]:+})"
    if line.left:
        note = words.html("standing-left")
    elif line.eliminated_in is not None:
        note = words.html("standing-eliminated", round=line.eliminated_in + 1)
    elif sheet.target and not table.winners:
        key = "standing-to-go" if sheet.method is Method.WINNER else "standing-to-spare"
        note = words.html(key, points=sheet.target - progress(sheet.method, line.total))
    else:
        return told
    return told + " · " + note
