"""Hands that were tapped on a page, and the command that puts them where they were meant to go."""

from typing import Self

from pydantic import BaseModel, Field, model_validator

from scorekeeper.parsing.totals import MAX_TOTAL
from scorekeeper.sheet import MAX_SEATS, Hand, HandKind, Round, Side
from tgbot.people.actions import Refusal
from tgbot.scorepads import hands, round_entry, rounds
from tgbot.scorepads.edit import PadCommand
from tgbot.scorepads.marks import mark, marks
from tgbot.scorepads.model import ScorePad


class Clash(Refusal):
    """Someone else gave other hands first. `command` tells them of these."""

    def __init__(self, command: round_entry.Disagree) -> None:
        super().__init__("someone-was-first")
        self.command = command


class Entry(BaseModel):
    """One hand or the ending of the coming round, or any changes to a round that is saved."""

    number: int = Field(ge=1)  # the round's
    serial: int | None = None  # of its draft, if it had not been saved
    numbering: int = 0  # the pad's
    hands: dict[int, Hand] = Field(default={}, max_length=MAX_SEATS)
    time_up: bool = False
    side: Side | None = None
    # The round as the page showed it.
    seen: dict[int, str] = {}
    seen_time_up: bool = False

    @model_validator(mode="after")
    def _is_what_a_keypad_gives(self) -> Self:
        pieces = len(self.hands) + self.time_up
        endings = self.time_up + sum(hand.kind is HandKind.OUT for hand in self.hands.values())
        too_many = endings > 1 or (self.serial is not None and pieces > 1)
        if not pieces or too_many or not all(map(_is_well_formed, self.hands.values())):
            raise ValueError("not from a keypad")
        return self

    def command(self, pad: ScorePad) -> PadCommand:
        """Raises Clash or another Refusal."""
        if self.serial == pad.new_round.serial:
            return self._for_draft(pad)
        if self.numbering != pad.numbering or self.number > len(pad.sheet.rounds):
            raise Refusal("round-moved-on")
        played = rounds.to_correct(pad, self.number)
        self._require_no_clash(pad, played, self.number)
        if self.serial is not None:
            # Even if it agrees with that round, it may be part of the next. The page sees them all.
            raise Refusal("round-moved-on")
        return self._for_saved(pad, played)

    def _for_draft(self, pad: ScorePad) -> PadCommand:
        draft = pad.new_round
        if self.side and draft.round.side not in (None, self.side):
            raise Refusal("other-side")
        self._require_no_clash(pad, draft.round, len(pad.sheet.rounds) + 1)
        if self._ending and self._ending == round_entry.ending_of(draft.round):
            return round_entry.Agree()
        if self._ending:
            return round_entry.SetEnding(ending=self._ending, replaces=draft.round.went_out)
        ((seat, hand),) = self.hands.items()
        there = draft.round.hands.get(seat)
        return round_entry.EnterHand(
            serial=draft.serial, seat=seat, hand=hand, side=self.side, replaces=there
        )

    def _for_saved(self, pad: ScorePad, played: Round) -> PadCommand:
        hands.set_side(pad.sheet, played, self.side)
        if self.time_up and played.scores is None:
            hands.set_time_up(played, True)
        for seat, hand in self.hands.items():
            hands.put_hand(pad.sheet, played, seat, hand)
        if played == rounds.to_correct(pad, self.number):
            return round_entry.Agree()
        was = pad.sheet.rounds[self.number - 1]
        return rounds.ReplaceRound(number=self.number, was=was, round=played)

    def _require_no_clash(self, pad: ScorePad, played: Round, number: int) -> None:
        """It may not change anything that the page had not seen."""
        side, there = self.side or played.side, marks(pad.sheet, played)
        deck, seats = pad.sheet.deck(side), {seat.id for seat in pad.sheet.seats}
        cards = set() if pad.sheet.two_sided and not side else deck.faces.keys()
        if not all(s in seats and cards >= set(hand.cards) for s, hand in self.hands.items()):
            raise Refusal("hand-does-not-fit")
        clashes = any(
            there.get(seat) not in (None, self.seen.get(seat), mark(hand, deck))
            for seat, hand in self.hands.items()
        )
        expected_endings = (None, self._ending, self._seen_ending)
        if clashes or (self._ending and round_entry.ending_of(played) not in expected_endings):
            raise Clash(round_entry.Disagree(number=number, hands=self.hands, side=side))

    @property
    def _ending(self) -> round_entry.Ending | None:
        return round_entry.ending_of(Round(hands=self.hands, time_up=self.time_up))

    @property
    def _seen_ending(self) -> round_entry.Ending | None:
        out = (seat for seat, seen in self.seen.items() if seen == HandKind.OUT)
        return round_entry.TIME if self.seen_time_up else next(out, None)


def _is_well_formed(hand: Hand) -> bool:
    if bool(hand.cards) != (hand.kind is HandKind.CARDS):
        return False
    if hand.points is None:
        return hand.kind is not HandKind.TOTAL
    return hand.kind in (HandKind.TOTAL, HandKind.SAT_OUT) and 0 <= hand.points <= MAX_TOTAL
