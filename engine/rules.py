"""The switches that make a rule set. The defaults are Mattel's rules."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from engine import cards
from engine.cards import Card, Cards

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MAX_TURNS = 1000
CATCH_PENALTY = 2
CHALLENGE_PENALTY = 2
PARTNERS_PLAYERS = 4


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

    def deck(self) -> Cards:
        copies = {card: 1 if card.number == 0 else 2 for card in cards.COLORED} | {
            cards.WILD: self.wilds,
            cards.WILD_FOUR: self.wild_fours,
            cards.REVERSE_FOUR: self.reverse_fours,
            cards.WILD_SIX: self.wild_sixes,
            cards.REVERSE_SIX: self.reverse_sixes,
            cards.BLANK: self.blanks,
        }
        return tuple(Counter(copies).elements())

    def goes_in_sets(self, card: Card) -> bool:
        if card.number is not None:
            return self.number_sets
        return self.action_sets and card.color is not None

    def swaps(self, card: Card) -> bool:
        return self.seven_o and card.number == 7

    def points(self, card: Card) -> int:
        if card.number is not None:
            return card.number
        if card is cards.BLANK:
            return self.blank_points
        return 20 if card.color else 50
