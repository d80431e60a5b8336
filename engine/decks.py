"""The cards that a rule set deals, and their points, from the editions' data."""

from collections.abc import Mapping
from functools import cache

from engine.cards import Card, Cards, Color, all_faces, read_cards, two_sided
from engine.editions import Edition, editions


def playable_editions() -> list[str]:
    """A two-sided deck goes by the name of the side that starts."""
    other_sides = {edition.other_side for edition in editions().values()}
    return [name for name in editions() if name not in other_sides]


@cache
def colors(edition: str, flipped: bool) -> tuple[Color, ...]:
    side = editions()[edition].other_side if flipped else edition
    return tuple(map(Color, editions()[side].colors))


def build(edition: Edition, colorless: Mapping[str, int]) -> Cards:
    """In the order that the shuffle starts from. `colorless` overrides the copies of some faces."""
    deck: list[Card] = []
    for card in all_faces():
        if card.color is None:
            deck += [card] * colorless.get(card.face, edition.copies(card.face))
        elif card.color in edition.colors:
            deck += [card] * (edition.copies(card.face) // len(edition.colors))
    if not edition.other_side:
        return tuple(deck)
    backs = {face: iter(read_cards(written)) for face, written in edition.backs.items()}
    return tuple(two_sided(card, next(backs[card.face])) for card in deck)


@cache
def points(edition: str) -> dict[str, int]:
    """By face. One that a switch has added is worth what it is in the first edition to have it."""
    own = editions()[edition]
    in_order = [*reversed(editions().values()), editions()[own.other_side or edition], own]
    return {key: face.points for each in in_order for key, face in each.faces.items()}
