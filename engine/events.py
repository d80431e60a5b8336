"""What happened, as everyone at the table saw it. An event never holds a hidden card."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Color
from engine.state import Seat


class EventKind(StrEnum):
    PLAYED = "played"
    NAMED_COLOR = "named-color"
    DREW = "drew"
    TOOK = "took"  # a debt or a penalty
    PASSED = "passed"
    SKIPPED = "skipped"
    TIMED_OUT = "timed-out"
    CHALLENGE_WON = "challenge-won"
    CHALLENGE_LOST = "challenge-lost"
    CALLED_UNO = "called-uno"
    CAUGHT = "caught"
    LEFT = "left"
    REMOVED = "removed"  # a table tells of a LEFT this way if it was not the player's choice
    JUMPED_IN = "jumped-in"  # the play follows as an event of its own
    SWAPPED = "swapped"
    PASSED_HANDS = "passed-hands"
    WENT_OUT = "went-out"  # under `play_on`; `count` is the place, from 1
    SKIPPED_ALL = "skipped-all"
    DISCARDED = "discarded"  # the cards that went under a Discard All
    FLIPPED = "flipped"  # `cards` is the new top card
    TURNED_UP = "turned-up"  # cards that were drawn for all to see
    KNOCKED_OUT = "knocked-out"  # `count` is the size that the hand reached
    SHUFFLED_HANDS = "shuffled-hands"


@dataclass(frozen=True, slots=True)
class Event:
    what: EventKind
    seat: Seat
    other: Seat | None = None  # who was challenged, caught or swapped with
    count: int = 0
    cards: str = ""  # in notation
    color: Color | None = None
    number: int | None = None


Events = list[Event]
