"""The dealer draw, and whose deal it is."""

from collections.abc import Collection
from random import Random

from scorekeeper.sheet import Sheet


def drawing(sheet: Sheet) -> list[int]:
    """Who takes part in the draw under way: at first everyone, and then those who tied."""
    seats = _at_table(sheet)
    for draw in sheet.draws:
        if not draw.keys() >= set(seats):
            break
        numbers = {seat: int(draw[seat]) if draw[seat].isdigit() else 0 for seat in seats}
        seats = [seat for seat in seats if numbers[seat] == max(numbers.values())]
    return seats


def is_tie_break(sheet: Sheet) -> bool:
    return len(sheet.draws) > bool(_under_way(sheet))


def drawn_dealer(sheet: Sheet) -> int | None:
    seats = drawing(sheet)
    return seats[0] if len(seats) == 1 else None


def yet_to_draw(sheet: Sheet) -> list[int]:
    if drawn_dealer(sheet) is not None:
        return []
    return [seat for seat in drawing(sheet) if seat not in _under_way(sheet)]


def record_draw(sheet: Sheet, seat: int, card: str) -> None:
    if not _under_way(sheet):
        sheet.draws.append({})
    sheet.draws[-1][seat] = card


def take_back_draw(sheet: Sheet) -> None:
    if sheet.draws:
        sheet.draws[-1].popitem()
        if not sheet.draws[-1]:
            sheet.draws.pop()


def draw_for_them(sheet: Sheet, luck: Random) -> None:
    deck = sheet.deck().pack()
    while seats := yet_to_draw(sheet):
        for seat, card in zip(seats, luck.sample(deck, len(seats)), strict=True):
            record_draw(sheet, seat, card)


def next_dealer(sheet: Sheet, playing: Collection[int]) -> int:
    """The deal passes to the left. With no draw, the first seat starts it."""
    if sheet.dealer is not None:
        return (
            sheet.dealer if sheet.dealer in playing else to_the_left(sheet, sheet.dealer, playing)
        )
    last = sheet.rounds[-1].dealer if sheet.rounds else None
    return to_the_left(sheet, sheet.seats[-1].id if last is None else last, playing)


def to_the_left(sheet: Sheet, of: int, playing: Collection[int]) -> int:
    order = [seat.id for seat in sheet.seats]
    after = order.index(of) + 1
    return next((seat for seat in order[after:] + order[:after] if seat in playing), of)


def _under_way(sheet: Sheet) -> dict[int, str]:
    """The last draw, if someone has yet to show their card in it."""
    if not sheet.draws:
        return {}
    before = sheet.model_copy(update={"draws": sheet.draws[:-1]})
    return {} if sheet.draws[-1].keys() >= set(drawing(before)) else sheet.draws[-1]


def _at_table(sheet: Sheet) -> list[int]:
    return [seat.id for seat in sheet.seats if not seat.left]
