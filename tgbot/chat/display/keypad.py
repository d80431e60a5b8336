"""One person's keypad. It holds all that it shows, so a key press never loads the sheet."""

from pydantic import BaseModel

from engine.editions import Edition
from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.sheet import SIDES, Hand, HandKind, Round, Sheet, Side
from tgbot.people.actions import Refusal

DELETE, DONE, CARDS, TOTAL = "delete", "done", "cards", "total"
OTHERS, BACK, REPLACE = "others", "back", "replace"
_MOST_DIGITS = 4


class Keys(BaseModel):
    """What has been tapped for one hand."""

    cards: list[str] = []
    digits: str = ""
    kind: HandKind | None = None  # of a hand that has neither


class Correction(BaseModel):
    number: int
    was: Round
    round: Round  # it is saved as soon as it is whole again
    keys: dict[int, Keys] = {}  # by seat

    @property
    def is_untouched(self) -> bool:
        """Whether it is a round of hands that still has those that it was saved with."""
        hands = {seat: self.round.hands.get(seat) for seat in self.was.hands}
        same = hands == self.was.hands and self.round.time_up == self.was.time_up
        return same and self.was.scores is None


class Keypad(BaseModel):
    seat: int
    name: str
    round_number: int
    scoring: Sheet  # only its edition and its card values
    side: Side | None = None
    by_total: bool | None = None  # None until the table has chosen between cards and totals
    replaces: Hand | None = None  # the hand that they know to be there
    touched: bool = False

    @property
    def deck(self) -> Edition:
        return self.scoring.deck(self.side)

    @property
    def needs_side(self) -> bool:
        return self.by_total is False and self.scoring.two_sided and self.side is None

    def press(self, keys: Keys, key: str) -> None:
        if key in (CARDS, TOTAL):
            self.by_total, keys.kind = key == TOTAL, None
        elif key in SIDES and self.needs_side:
            self.side = SIDES[SIDES.index(key)]
        elif key == HandKind.SAT_OUT or (key == HandKind.KNOCKED_OUT and self.deck.knockout):
            keys.kind = HandKind(key)
        elif key == DELETE and keys.kind:
            keys.kind = None
        elif self.by_total and (key == DELETE or (key.isdecimal() and len(key) == 1)):
            digits = keys.digits[:-1] if key == DELETE else keys.digits.lstrip("0") + key
            keys.digits, keys.kind = digits[:_MOST_DIGITS], None
        elif self.by_total is False and key == DELETE:
            del keys.cards[-1:]
        elif self.by_total is False and key in self.deck.faces and not self.needs_side:
            if len(keys.cards) >= MAX_CARDS:
                raise Refusal("too-many-cards", limit=MAX_CARDS)
            keys.cards, keys.kind = [*keys.cards, key], None
        else:
            raise Refusal("old-button")
        self.touched = True
        if self.by_total is False and not self.needs_side:  # the side or edition may have changed
            keys.cards = [card for card in keys.cards if card in self.deck.faces]

    def hand(self, keys: Keys) -> Hand | None:
        if keys.kind:
            return Hand(kind=keys.kind)
        if self.by_total:
            return Hand(kind=HandKind.TOTAL, points=int(keys.digits)) if keys.digits else None
        # The edition may have been changed since they were tapped.
        known = keys.cards and self.deck.faces.keys() >= set(keys.cards)
        return Hand(kind=HandKind.CARDS, cards=keys.cards) if known else None
