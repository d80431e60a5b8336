"""The switches that make a rule set. The defaults are Mattel's rules."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine import decks
from engine.cards import Card, Cards, Color, Naming, fronts, turned_over
from engine.editions import Edition, editions

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MAX_TURNS = 1000
CATCH_PENALTY = 2
CHALLENGE_PENALTY = 2
PARTNERS_PLAYERS = 4

# The switches that set how many copies of a face the deck has.
COPIES = {
    "wilds": "wild",
    "wild_fours": "wild+4",
    "wild_sixes": "wild+6",
    "reverse_fours": "reverse+4",
    "reverse_sixes": "reverse+6",
    "swap_wilds": "swap",
    "shuffle_wilds": "shuffle",
    "blanks": "blank",
}


class Stacking(StrEnum):
    NONE = "none"
    SAME = "same"  # only the same card, in any colour
    HIGHER = "higher"  # the same level or a higher one
    PRIORITY = "priority"  # as HIGHER, but the same level first, and plain before Reverse


class Scoring(StrEnum):
    WINNER = "winner"
    MINUS = "minus"
    LOWEST = "lowest"  # each scores their own hand, and the lowest total wins


@dataclass(frozen=True, slots=True)
class Rules:
    hand_size: int = 7
    blanks: int = 0
    reverse_fours: int = 0
    wild_sixes: int = 0
    reverse_sixes: int = 0
    blank_points: int = 50

    number_sets: bool = False
    stacking: Stacking = Stacking.NONE
    must_stack: bool = False
    challenge: bool = True
    must_play_drawn: bool = False
    wild_on_draw_card: bool = True
    auto_uno: bool = False

    turn_seconds: int = 60  # the pace that a lobby starts with
    round_seconds: int = 0  # 0: no round clock
    scoring: Scoring = Scoring.WINNER
    target: int = 500  # 0: single rounds only

    wilds: int = 4
    wild_fours: int = 4
    seven_o: bool = False
    jump_in: bool = False
    must_play: bool = False
    draw_until_playable: bool = False
    action_sets: bool = False
    number_finish: bool = False
    partners: bool = False
    play_on: bool = False

    edition: str = "classic"  # never one that extends another: see `options.with_options`
    swap_wilds: int = 0
    shuffle_wilds: int = 0

    @property
    def box(self) -> Edition:
        """The deck as it is sold, and the rules that come with it and are not switches."""
        return editions()[self.edition]

    def deck(self) -> Cards:
        return _deck(self)

    def faces(self, flipped: bool = False) -> Cards:
        """The deck as it looks from one side."""
        return _faces(self, flipped)

    def colors(self, flipped: bool = False) -> tuple[Color, ...]:
        return decks.colors(self.edition, flipped)

    def opens(self, card: Card) -> bool:
        return card.number is not None if self.box.opens_on_numbers else card.opens

    def goes_in_sets(self, card: Card) -> bool:
        if card.number is not None:
            return self.number_sets
        return self.action_sets and card.color is not None and not (card.flips or card.sheds)

    def swaps(self, card: Card) -> bool:
        return card.swaps or (self.seven_o and card.number == 7)

    def points(self, card: Card) -> int:
        if card.names is Naming.NUMBER:
            return self.blank_points
        return decks.points(self.edition)[card.face]


@lru_cache(maxsize=256)
def _deck(rules: Rules) -> Cards:
    return decks.build(rules.box, {face: getattr(rules, s) for s, face in COPIES.items()})


@lru_cache(maxsize=256)
def _faces(rules: Rules, flipped: bool) -> Cards:
    return fronts(turned_over(rules.deck()) if flipped else rules.deck())
