"""Entering a round: who went out, and each hand, by keypad or typed."""

from typing import Literal

from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.parsing.round import read_part, side_named, split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import FLIP, MAX_SEATS, Hand, HandKind, Side, hand_points
from scorekeeper.standings import sign_of_hands
from tgbot.clock import MINUTE
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.people.names import short_name
from tgbot.scorepads import rounds, setup, timer
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.model import Alarm, AwaitingSide, Draft, ScorePad, UnassignedHand

REMIND_AFTER = MINUTE
_MOST_WAITING = 2 * MAX_SEATS
TIME, DELETE, DONE = "time", "delete", "done"


class SetEnding(StepCommand):
    ending: int | Literal["time"] | None = None  # who went out. None takes the answer back

    def apply(self, edit: PadEdit) -> Toast:
        _begin(edit)
        if self.ending is None:
            played = edit.pad.entry.round
            played.hands.pop(played.went_out or 0, None)
            played.time_up = False
        elif isinstance(self.ending, str):
            _replace_ending(edit.pad, time_up=True)
        else:
            _enter(edit, _expected_seat(edit, self.ending), Hand(kind=HandKind.OUT))
        return _carry_on(edit)


class ChooseSide(StepCommand):
    side: Side

    def apply(self, edit: PadEdit) -> None:
        _begin(edit)
        expect(edit.pad.entry.round.side is None)
        edit.pad.entry.round.side = self.side
        _take_waiting(edit)
        _settle(edit)


class PickHand(StepCommand):
    """Choose whose hand to tap in. Cards tapped under the wrong name come along."""

    seat: int

    def apply(self, edit: PadEdit) -> None:
        _begin(edit)
        seat, entry = _expected_seat(edit, self.seat), edit.pad.entry
        held = entry.drafts.get(edit.actor.id)
        entry.drafts[edit.actor.id] = Draft(seat=seat, cards=held.cards if held else [])


class PressKey(StepCommand):
    key: str  # a card, DELETE, DONE, or the kind of a hand that has no cards

    def apply(self, edit: PadEdit) -> Toast:
        _begin(edit)
        key, entry = self.key, edit.pad.entry
        deck = edit.sheet.deck(entry.round.side)
        expect(entry.has_ending)
        if (draft := _draft(edit)) is None:
            raise Refusal("pick-a-name")
        if key in deck.faces:
            if len(draft.cards) >= MAX_CARDS:
                raise Problem("hand-too-big", limit=MAX_CARDS)
            draft.cards.append(key)
        elif key == DELETE:
            del draft.cards[-1:]
        elif key == DONE and not draft.cards:
            raise Refusal("no-cards-yet", name=short_name(edit.sheet.seat(draft.seat).name))
        elif key in (DONE, HandKind.SAT_OUT) or (key == HandKind.KNOCKED_OUT and deck.knockout):
            kind, cards = (HandKind.CARDS, draft.cards) if key == DONE else (HandKind(key), [])
            del entry.drafts[edit.actor.id]
            _enter(edit, draft.seat, Hand(kind=kind, cards=cards))
            return _carry_on(edit)
        else:
            raise Refusal("old-button")
        return Toast()


class TypeRound(PadCommand):
    """Keep every hand that can be read, and complain about the others."""

    text: str
    seat: int | None = None  # whose hand was asked for, in case the text names nobody

    def apply(self, edit: PadEdit) -> None:
        pad, entry = edit.pad, edit.pad.entry
        unnamed = self.seat if self.seat in pad.missing() else whose_default(pad, edit.actor.id)
        _begin(edit)
        if edit.sheet.edition == FLIP and entry.round.scores is None:
            entry.round.side = side_named(self.text) or entry.round.side
            if entry.round.side is None:
                if len(entry.waiting) >= _MOST_WAITING:
                    raise Refusal("side-first")
                entry.waiting.append(AwaitingSide(text=self.text, unnamed=unnamed))
                return
        _take_waiting(edit)
        _take(edit, self.text, unnamed)
        _settle(edit)


class AssignHand(StepCommand):
    """Say whose the first unassigned hand is."""

    unassigned: int  # how many hands were waiting, so that a double tap assigns only one
    seat: int | None = None  # None leaves the hand out

    def apply(self, edit: PadEdit) -> Toast:
        entry = edit.pad.entry
        expect(entry.unclear and self.unassigned == len(entry.unclear))
        unclear = entry.unclear.pop(0)
        if self.seat is None:
            return Toast()
        _begin(edit)
        seat = _expected_seat(edit, self.seat)
        _enter(edit, seat, read_part(unclear.text, edit.sheet.deck(entry.round.side)))
        return _carry_on(edit)


def whose_default(pad: ScorePad, user_id: int) -> int | None:
    """Whose hand is meant when someone types one with no name, if that is certain."""
    own, missing = pad.sheet.seat_of(user_id), pad.missing()
    if draft := pad.entry.drafts.get(user_id):
        return draft.seat
    if own and own.id in missing:
        return own.id
    return missing[0] if len(missing) == 1 and pad.entry.has_ending else None


def _take_waiting(edit: PadEdit) -> None:
    waiting, edit.pad.entry.waiting = edit.pad.entry.waiting, []
    for typed in waiting:
        try:
            _take(edit, typed.text, typed.unnamed)
        except Problem as problem:
            edit.complaints.append(("", problem))


def _settle(edit: PadEdit) -> None:
    entry = edit.pad.entry
    cards = {card for hand in entry.round.hands.values() for card in hand.cards}
    cards.update(card for draft in entry.drafts.values() for card in draft.cards)
    if not edit.sheet.deck(entry.round.side).faces.keys() >= cards:
        raise Problem("side-differs")
    if not edit.complaints:
        _carry_on(edit)


def _take(edit: PadEdit, text: str, unnamed: int | None) -> None:
    entry, sheet = edit.pad.entry, edit.sheet
    deck = sheet.deck(entry.round.side)
    dictation = split_round(text, sheet.seats, deck)
    if not (dictation.parts or dictation.time_up or side_named(text)):
        raise Problem("hand-empty")

    complaints, hands = [], {}
    for part in dictation.parts:
        seat = part.seat if part.seat or part.called or len(dictation.parts) > 1 else unnamed
        name = sheet.seat(seat).name if seat else part.called
        try:
            hand = read_part(part.text, deck)
            if seat in hands:
                raise Problem("named-twice")
            if seat and seat not in edit.pad.expected():
                raise Problem("not-in-round")
        except Problem as problem:
            complaints.append((name, problem))
            continue
        if seat:
            hands[seat] = hand
        else:
            entry.unclear.append(UnassignedHand(called=part.called, text=part.text))
    del entry.unclear[len(sheet.seats) :]

    if dictation.time_up + sum(hand.kind is HandKind.OUT for hand in hands.values()) > 1:
        raise Problem("one-ending")
    if dictation.time_up:
        _replace_ending(edit.pad, time_up=True)
    for seat, hand in hands.items():
        _enter(edit, seat, hand)
    edit.complaints += complaints


def _begin(edit: PadEdit) -> None:
    setup.start_playing(edit)
    if edit.pad.correction is None:
        edit.require_unfinished()
        if not edit.pad.entry.reminded:
            edit.pad.timers[Alarm.REMINDER] = edit.tx.now + REMIND_AFTER


def _expected_seat(edit: PadEdit, seat: int) -> int:
    expect(seat in edit.pad.expected())
    return seat


def _replace_ending(pad: ScorePad, time_up: bool) -> None:
    """A round ends in one way only, so whoever was said to have gone out no longer has."""
    played = pad.entry.round
    if played.went_out is not None:
        del played.hands[played.went_out]
    played.time_up = time_up
    if pad.correction is None and Alarm.TIME_UP in pad.timers:
        timer.stop(pad)


def _enter(edit: PadEdit, seat: int, hand: Hand) -> None:
    entry, played = edit.pad.entry, edit.pad.entry.round
    entry.drafts = {who: d for who, d in entry.drafts.items() if d.cards or d.seat != seat}
    if played.scores is not None:  # an imported round has only its scores
        played.scores[seat] = hand_points(hand, edit.sheet.deck()) * sign_of_hands(edit.sheet)
        played.hands.pop(seat, None)  # the new score replaces the hand, if one was recorded
        return
    if hand.kind is HandKind.OUT:
        _replace_ending(edit.pad, time_up=False)
    played.hands.pop(seat, None)  # hands stay in the order entered, which `Undo` relies on
    played.hands[seat] = hand


def _draft(edit: PadEdit) -> Draft | None:
    """The tapper's draft: their own hand if it is missing, or the next that nobody has begun."""
    drafts = edit.pad.entry.drafts
    if edit.actor.id not in drafts and (missing := edit.pad.missing()):
        own, begun = edit.sheet.seat_of(edit.actor.id), {d.seat for d in drafts.values() if d.cards}
        seat = own.id if own and own.id in missing else min(missing, key=begun.__contains__)
        drafts[edit.actor.id] = Draft(seat=seat)
    return drafts.get(edit.actor.id)


def _carry_on(edit: PadEdit) -> Toast:
    if rounds.is_complete(edit.pad) and not rounds.surplus(edit.pad):
        return rounds.SaveRound().apply(edit)
    if edit.pad.entry.has_ending:
        _draft(edit)
    return Toast()
