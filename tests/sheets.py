"""Score sheets, written as a family would type them."""

from scorekeeper.parsing.round import read_part, split_round
from scorekeeper.sheet import Round, Seat, Sheet


def sheet_of(method, *rounds, names="A B C", target=100, **more):
    seats = [Seat(id=n, name=name) for n, name in enumerate(names.split(), 1)]
    sheet = Sheet(method=method, target=target, seats=seats, **more)
    for text in rounds:
        said = split_round(text, seats, sheet.deck())
        hands = {part.seat: read_part(part.text, sheet.deck()) for part in said.parts}
        sheet.rounds.append(Round(hands=hands, time_up=said.time_up))
    return sheet
