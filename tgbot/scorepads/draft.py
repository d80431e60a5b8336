"""A round that is being entered, and the questions that it is waiting on."""

from pydantic import BaseModel

from scorekeeper.sheet import Round


class Doubt(BaseModel):
    """A typed hand that waits to be told whose it is or, once that is known, how to read it."""

    serial: int = 0
    by: int = 0  # who typed it
    called: str = ""  # the name as it was typed
    text: str
    seat: int | None = None


class AwaitingSide(BaseModel):
    """A message that waits to be told which side of a Flip deck was up."""

    text: str
    unnamed: int | None  # whose hand it is, if it names nobody
    asked_for: bool = False  # that hand was, so a row of figures is no round


class RoundDraft(BaseModel):
    serial: int = 0  # a hand that is meant for one draft never goes into the next
    round: Round = Round()
    unclear: list[Doubt] = []
    waiting: list[AwaitingSide] = []
    unsure: bool = False  # it is saved only once someone has said that it is right
    reminded: bool = False

    @property
    def has_ending(self) -> bool:
        return self.round.time_up or self.round.went_out is not None

    @property
    def begun(self) -> bool:
        return bool(self.has_ending or self.round.hands or self.unclear or self.waiting)

    def keep_only(self, seats: set[int]) -> None:
        played = self.round
        played.hands = {seat: hand for seat, hand in played.hands.items() if seat in seats}
        self.unclear = [doubt for doubt in self.unclear if doubt.seat in (None, *seats)]
        for typed in self.waiting:
            if typed.unnamed not in seats:
                typed.unnamed = None  # so the table is asked whose hand it is
