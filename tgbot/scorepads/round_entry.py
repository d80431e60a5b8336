"""Entering the coming round, a piece at a time. It is saved as soon as it is whole and sure."""

from typing import Final, Literal

from scorekeeper import dealer
from scorekeeper.sheet import Hand, Round, Side, hand_points
from tgbot.clock import MINUTE
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.scorepads import hands, setup, timer
from tgbot.scorepads.draft import RoundDraft
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.marks import agree
from tgbot.scorepads.model import Alarm, RoundSaved, ScorePad

Ending = int | Literal["time"]  # who went out, or that time ran out

TIME: Final = "time"
_SAME_ROUND_WITHIN = 2 * MINUTE


class SetEnding(StepCommand):
    ending: Ending
    replaces: int | None = None  # who the actor knows to be down as going out

    def apply(self, edit: PadEdit) -> Toast:
        draft = begin(edit)
        played, before = draft.round, draft.round.model_copy(deep=True)
        if played.went_out is not None and played.went_out not in (self.ending, self.replaces):
            raise Refusal("out-already", name=edit.name(played.went_out))
        if isinstance(self.ending, str):
            hands.set_time_up(played, True)
            edit.note("time-up")
        else:
            expect(self.ending in edit.pad.expected())
            held = played.hands.get(self.ending, hands.OUT)
            draft.unsure |= hand_points(held, edit.sheet.deck(played.side)) > 0
            enter(edit, self.ending, hands.OUT)
            edit.note("went-out", name=edit.name(self.ending))
        return _carry_on_and_log(edit, before)


class EnterHand(PadCommand):
    serial: int  # the draft's
    seat: int
    hand: Hand
    side: Side | None = None
    replaces: Hand | None = None  # what the actor knows to be there

    def apply(self, edit: PadEdit) -> Toast:
        expect(self.serial == edit.pad.new_round.serial and self.seat in edit.pad.expected())
        played = begin(edit).round
        hands.set_side(edit.sheet, played, played.side or self.side)
        if self.hand.cards and self.side not in (None, played.side):
            raise Refusal("old-button")
        hands.check_cards(edit.sheet, played, [self.hand])
        there, deck = played.hands.get(self.seat), edit.sheet.deck(played.side)
        if there and there != self.replaces and not agree(there, self.hand, deck):
            raise Refusal("hand-entered", name=edit.name(self.seat))
        before = played.model_copy(deep=True)
        enter(edit, self.seat, self.hand)
        drop_overtaken_questions(edit.pad)
        return _carry_on_and_log(edit, before)


class Agree(PadCommand):
    """Someone gave what the sheet has already. It is saved only for a front end's receipt."""

    undoable = False

    def apply(self, edit: PadEdit) -> None:
        edit.within_draft = True


class Disagree(PadCommand):
    """Someone's count was not taken, as another came first. The log tells whoever gave that."""

    undoable = False
    number: int  # the round's
    hands: dict[int, Hand]  # with none, they said that time ran out
    side: Side | None = None

    def apply(self, edit: PadEdit) -> None:
        hands.check_cards(edit.sheet, Round(side=self.side), self.hands.values())
        given = Round(hands=self.hands, side=self.side)
        if not self.hands:
            what, values = "disagreed-time", {}
        elif given.went_out:
            what, values = "disagreed-out", {"name": edit.name(given.went_out)}
        else:
            held = hands.points_held(edit.sheet, given).items()
            what = "disagreed"
            values = {"scores": ", ".join(f"{edit.name(seat)} {points}" for seat, points in held)}
        said = (what, edit.actor.id, {"round": self.number, **values})
        # A front end may repeat it.
        if said not in [(last.what, last.by_id, last.values) for last in edit.pad.changes[-1:]]:
            edit.log_change(what, round=self.number, **values)


class SaveRound(StepCommand):
    """Someone has said that a round is right, although it looked wrong."""

    seen: int | None = None  # the pad's `last_change`

    def apply(self, edit: PadEdit) -> Toast:
        edit.require_unfinished()
        expect(is_complete(edit.pad) and self.seen in (None, edit.pad.last_change))
        return _save(edit)


class ClearRound(StepCommand):
    def apply(self, edit: PadEdit) -> None:
        expect(edit.pad.entering)
        edit.log_change("cleared", round=len(edit.sheet.rounds) + 1)
        start_afresh(edit.pad)


def begin(edit: PadEdit) -> RoundDraft:
    setup.start_playing(edit)
    edit.require_unfinished()
    edit.within_draft = True
    if not edit.pad.new_round.reminded:
        edit.pad.timers[Alarm.REMINDER] = edit.tx.now + timer.REMIND_AFTER
    return edit.pad.new_round


def enter(edit: PadEdit, seat: int, hand: Hand) -> None:
    draft = edit.pad.new_round
    draft.unclear = [doubt for doubt in draft.unclear if doubt.seat != seat]
    hands.put_hand(edit.sheet, draft.round, seat, hand)
    edit.hands_given[seat] = hand


def ending_of(played: Round) -> Ending | None:
    return TIME if played.time_up else played.went_out


def log_replaced(edit: PadEdit, number: int, before: Round, played: Round) -> None:
    """So that whoever entered a hand or the ending first is told that it has been changed."""
    was, now = hands.points_held(edit.sheet, before), hands.points_held(edit.sheet, played)
    changed = [seat for seat in was if now.get(seat, was[seat]) != was[seat]]
    if told := ", ".join(f"{edit.name(seat)} {was[seat]} → {now[seat]}" for seat in changed):
        edit.log_change("corrected", round=number, scores=told)
    if ending_of(before) not in (None, ending_of(played)):
        if played.went_out:
            edit.log_change("now-out", round=number, name=edit.name(played.went_out))
        elif played.time_up:
            edit.log_change("now-time-up", round=number)


def _carry_on_and_log(edit: PadEdit, before: Round) -> Toast:
    number, played = len(edit.sheet.rounds) + 1, edit.pad.new_round.round
    toast = carry_on(edit)
    log_replaced(edit, number, before, played)
    return toast


def drop_overtaken_questions(pad: ScorePad) -> None:
    if not pad.missing():
        pad.new_round.unclear, pad.new_round.waiting = [], []


def carry_on(edit: PadEdit) -> Toast:
    pad, draft = edit.pad, edit.pad.new_round
    lacks_only_ending = not (draft.has_ending or pad.missing())
    if lacks_only_ending and (seat := hands.only_empty_hand(edit.sheet, draft.round)):
        draft.round.hands[seat] = hands.OUT
    if draft.has_ending and Alarm.TIME_UP in pad.timers:
        timer.stop(pad)
    draft.unsure |= is_complete(pad) and _was_just_entered(edit)
    if is_complete(pad) and not (
        draft.unsure or edit.complaints or hands.surplus(pad.sheet, draft.round)
    ):
        return _save(edit)
    if not edit.changes:
        names = ", ".join(map(edit.name, edit.hands_given))
        edit.note("gave-hands" if names else "began-round", name=names)
    return Toast()


def _was_just_entered(edit: PadEdit) -> bool:
    """Two people may both type in the same round."""
    last = next((each for each in reversed(edit.pad.changes) if each.what == "entered"), None)
    if not (last and edit.sheet.rounds) or last.by_id == edit.actor.id:
        return False
    same = edit.sheet.rounds[-1].hands == edit.pad.new_round.round.hands
    return same and edit.tx.now - last.at < _SAME_ROUND_WITHIN


def is_complete(pad: ScorePad) -> bool:
    draft = pad.new_round
    return draft.has_ending and not (draft.unclear or draft.waiting or pad.missing())


def start_afresh(pad: ScorePad) -> None:
    pad.new_round = RoundDraft(serial=pad.next_serial())
    pad.timers.pop(Alarm.REMINDER, None)
    timer.stop(pad)
    pad.step += 1


def _save(edit: PadEdit) -> Toast:
    pad, sheet, draft = edit.pad, edit.sheet, edit.pad.new_round
    draft.round.dealer = dealer.next_dealer(sheet, pad.standings.playing)
    sheet.dealer = None
    sheet.ended = False  # it may have been ended, and then had every round deleted
    sheet.rounds.append(draft.round)
    edit.changes.clear()
    edit.log_change("entered", round=len(sheet.rounds))
    pad.events.append(RoundSaved(draft.serial, len(sheet.rounds) - 1))
    start_afresh(pad)
    return Toast("toast-saved", {"round": len(sheet.rounds)})
