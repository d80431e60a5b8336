"""Changing the rounds that are on a sheet, and ending its game. Each change is made at once."""

from scorekeeper import seating
from scorekeeper.parsing.round import (
    Part,
    TypedRound,
    figures_only,
    read_part,
    side_named,
    split_round,
)
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, Round
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.scorepads import hands, round_entry
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import PadEvent, ScorePad


class ReplaceRound(PadCommand):
    number: int  # counted from 1
    was: Round  # as the actor saw it
    round: Round

    def apply(self, edit: PadEdit) -> None:
        expect(edit.sheet.rounds[_index(edit.pad, self.number)] == self.was)
        _replace(edit, self.number, self.round)


class FixRound(PadCommand):
    """Typed hands for a round that is saved. Either all of them are taken, or none."""

    number: int
    text: str
    must_name: tuple[int, ...] = ()  # the seats that this text gave before it was edited

    def apply(self, edit: PadEdit) -> None:
        sheet, played = edit.sheet, to_correct(edit.pad, self.number)
        hands.set_side(sheet, played, side_named(self.text))
        deck, seats = sheet.deck(played.side), seats_in(edit.pad, self.number)
        said, given = split_round(self.text, sheet.seats, deck), dict[int, Hand]()
        if len(figures := figures_only(self.text) or []) == len(seats) and len(self.must_name) != 1:
            said = TypedRound([Part(seat, str(n)) for seat, n in zip(seats, figures, strict=True)])
        if not (said.parts or said.time_up or side_named(self.text)):
            raise Problem("hand-empty")
        for part in said.parts:
            only_one = self.must_name[0] if len(self.must_name) == len(said.parts) == 1 else None
            if not (seat := part.seat or (None if part.called else only_one)):
                raise Problem("name-unknown" if part.called else "fix-whose", name=part.called)
            if seat in given or seat not in seats:
                raise Problem("fix-named-twice" if seat in given else "not-in-round")
            given[seat] = read_part(part.text, deck, edit.language)
        if left_out := [seat for seat in self.must_name if seat in seats and seat not in given]:
            raise Problem("fix-needs-hand", name=edit.name(left_out[0]))
        if said.time_up + sum(hand.kind is HandKind.OUT for hand in given.values()) > 1:
            raise Problem("one-ending")
        if said.time_up and played.scores is None:
            hands.set_time_up(played, True)
        for seat, hand in given.items():
            hands.put_hand(sheet, played, seat, hand)
        _replace(edit, self.number, played)


class DeleteRound(StepCommand):
    number: int

    def apply(self, edit: PadEdit) -> Toast:
        index = _index(edit.pad, self.number)
        removed = edit.sheet.rounds.pop(index)
        if index == len(edit.sheet.rounds):
            edit.sheet.dealer = removed.dealer
        edit.pad.step += 1
        edit.pad.events.append(PadEvent.ROUNDS_MOVED)
        edit.log_change("deleted-round", round=self.number)
        return Toast("toast-round-deleted", {"round": self.number})


class EndGame(StepCommand):
    def apply(self, edit: PadEdit) -> None:
        edit.require_unfinished()
        if not edit.sheet.rounds:
            raise Refusal("no-rounds-yet")
        round_entry.start_afresh(edit.pad)
        edit.sheet.ended = True
        edit.log_change("ended")


class KeepPlaying(StepCommand):
    def apply(self, edit: PadEdit) -> Toast:
        was = edit.sheet.target
        seating.keep_playing(edit.sheet)
        edit.pad.step += 1
        edit.log_change("kept-playing", target=edit.sheet.target, was=was)
        return Toast("toast-playing-on", {"target": edit.sheet.target})


def to_correct(pad: ScorePad, number: int) -> Round:
    """A copy of the round, in which anyone who was counted as sitting out does so in words."""
    index = _index(pad, number)
    played = pad.sheet.rounds[index].model_copy(deep=True)
    for line in pad.standings.lines:
        was_there = any(played.has(seat.id) for seat in line.seats)
        if line.scores[index] is not None and not was_there and played.scores is None:
            played.hands |= {seat.id: Hand(kind=HandKind.SAT_OUT) for seat in line.seats}
    return played


def seats_in(pad: ScorePad, number: int) -> list[int]:
    lines, played = pad.standings.lines, pad.sheet.rounds[number - 1]
    counted = {s.id for line in lines if line.scores[number - 1] is not None for s in line.seats}
    return [seat.id for seat in pad.sheet.seats if seat.id in counted or played.has(seat.id)]


def lacking(pad: ScorePad, number: int, played: Round) -> list[int]:
    """Those who had a hand in the round as it was saved, and have none in its correction."""
    return [seat for seat in pad.sheet.rounds[number - 1].hands if not played.has(seat)]


def _replace(edit: PadEdit, number: int, played: Round) -> None:
    sheet, old = edit.sheet, edit.sheet.rounds[number - 1]
    expect({*played.hands, *(played.scores or ())} <= set(seats_in(edit.pad, number)))
    hands.check_cards(sheet, played, played.hands.values())
    if missing := lacking(edit.pad, number, played):
        raise Problem("fix-needs-hand", name=edit.name(missing[0]))
    if played.scores is None and played.went_out is None and not played.time_up:
        if not (seat := hands.only_empty_hand(sheet, played)):
            raise Problem("fix-needs-ending")
        played.hands[seat] = hands.OUT
    if played == old:
        raise Refusal("nothing-changed", round=number)
    sheet.rounds[number - 1], sheet.champions = played, None
    was, now = _points(edit.pad, old), _points(edit.pad, played)
    changed = [seat for seat in now if now[seat] != was.get(seat)]
    told = ", ".join(f"{label(sheet, s)} {was.get(s, '–')} → {now[s]}" for s in changed)
    edit.log_change("corrected", round=number, scores=told or "=")
    deck = sheet.deck(played.side)
    for card, count in hands.surplus(sheet, played).items():
        edit.log_change("too-many", card=card, count=count, pack=deck.faces[card].copies)


def _points(pad: ScorePad, played: Round) -> dict[int, int]:
    return hands.points_held(pad.sheet, played) if played.scores is None else played.scores


def _index(pad: ScorePad, number: int) -> int:
    if not 1 <= number <= len(pad.sheet.rounds):
        raise Refusal("no-such-round", count=len(pad.sheet.rounds))
    return number - 1
