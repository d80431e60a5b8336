"""The players' names, as short as a screen needs and never alike."""

from functools import lru_cache

from scorekeeper.labels import short_labels
from scorekeeper.sheet import Sheet
from tgbot.people.names import LONGEST_NAME, short_name


def label(sheet: Sheet, seat_id: int) -> str:
    names = tuple(seat.name for seat in sheet.seats)
    return _labels(names)[sheet.seats.index(sheet.seat(seat_id))]


@lru_cache(maxsize=256)
def _labels(names: tuple[str, ...]) -> list[str]:
    labels = short_labels(names, LONGEST_NAME)
    # An alias keeps its number, which `short_name` does not count.
    return [
        name if short_name(name) == name else short_name(cut, 2 * LONGEST_NAME)
        for name, cut in zip(names, labels, strict=True)
    ]
