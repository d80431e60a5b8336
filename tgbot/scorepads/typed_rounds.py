"""A round, or a part of one, that is typed, and the questions that it may raise."""

from contextlib import suppress

from engine.editions import Edition
from scorekeeper.parsing.round import (
    Ambiguous,
    Part,
    TypedRound,
    figures_only,
    is_about_scores,
    read_part,
    side_named,
    split_round,
)
from scorekeeper.parsing.small_talk import tries_a_hand
from scorekeeper.problems import Problem
from scorekeeper.sheet import MAX_SEATS, Hand, HandKind, Round, Sheet, Side
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.scorepads import hands, round_entry
from tgbot.scorepads.draft import AwaitingSide, Doubt
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage

_MOST_WAITING = 2 * MAX_SEATS


class TypeRound(PadCommand):
    """Keep every hand that can be read, and ask or complain about the others."""

    text: str
    seat: int | None = None  # whose hand was asked for, in case the text names nobody
    withdrawn: dict[int, Hand] | None = None  # if the text was edited, the hands that it gave

    def apply(self, edit: PadEdit) -> Toast:
        pad, old = edit.pad, round_entry.begin(edit)
        for seat, hand in (self.withdrawn or {}).items():
            if old.round.hands.get(seat) == hand:  # or someone has corrected it since
                del old.round.hands[seat]
        asked_for = self.seat in pad.missing()
        unnamed = self.seat if asked_for else whose_default(pad, edit.actor.id)
        typed = AwaitingSide(text=self.text, unnamed=unnamed, asked_for=asked_for)
        could_be_one_hand = figures_only(self.text) is not None
        whole = is_whole(pad, self.text) and not (asked_for and could_be_one_hand)
        if self.withdrawn is not None or not whole:
            _drop_own_doubts(edit, readings_too=self.withdrawn is not None)
        if overtakes := whole and bool(old.round.hands or old.unclear or old.waiting):
            round_entry.start_afresh(pad)
            pad.new_round.round.time_up = old.round.time_up and not old.round.hands
            round_entry.begin(edit).unsure = could_be_one_hand and old.has_ending
        draft, number = pad.new_round, len(edit.sheet.rounds) + 1
        before = draft.round.model_copy(deep=True)
        hands.set_side(edit.sheet, draft.round, side_named(self.text))
        draft.waiting.append(typed)
        if len(draft.waiting) > _MOST_WAITING:
            raise Refusal("side-first")
        said = _take_waiting(edit)
        toast = round_entry.carry_on(edit)
        round_entry.log_replaced(edit, number, before, draft.round)
        if overtakes and (old.waiting or old.unclear or _differs(old.round, draft.round)):
            edit.log_change("overtook")
        if said not in (None, number):
            edit.log_change("misnumbered", said=said or 0, round=number)
        return toast


class DropQuestions(PadCommand):
    """Leave out whatever the sheet is waiting to be told about."""

    def apply(self, edit: PadEdit) -> None:
        edit.pad.unsure_names = []
        if edit.pad.stage is Stage.ROUNDS:
            draft = round_entry.begin(edit)
            draft.unclear, draft.waiting = [], []
            round_entry.carry_on(edit)


class ChooseSide(StepCommand):
    side: Side

    def apply(self, edit: PadEdit) -> Toast:
        played = round_entry.begin(edit).round
        expect(edit.sheet.two_sided and played.side is None)
        played.side = self.side
        _take_waiting(edit, lenient=True)
        return round_entry.carry_on(edit)


class AssignHand(StepCommand):
    doubt: int  # its serial
    seat: int | None = None  # None leaves the hand out

    def apply(self, edit: PadEdit) -> Toast:
        doubt = _take_doubt(edit, self.doubt)
        if self.seat is not None:
            expect(self.seat in could_be_of(edit.pad))
            try:
                round_entry.enter(edit, self.seat, read_part(doubt.text, _deck(edit.pad)))
            except Ambiguous:
                doubt.seat, doubt.serial = self.seat, edit.pad.next_serial()
                edit.pad.new_round.unclear.insert(0, doubt)
        return round_entry.carry_on(edit)


class ChooseReading(StepCommand):
    doubt: int  # its serial
    choice: int  # among its readings

    def apply(self, edit: PadEdit) -> Toast:
        doubt = _take_doubt(edit, self.doubt)
        choices = readings(edit.pad, doubt)
        expect(doubt.seat and 0 <= self.choice < len(choices))
        round_entry.enter(edit, doubt.seat or 0, choices[self.choice])
        return round_entry.carry_on(edit)


def readings(pad: ScorePad, doubt: Doubt) -> list[Hand]:
    try:
        return [read_part(doubt.text, _deck(pad))]  # a card's value may have changed since
    except Ambiguous as ambiguous:
        return ambiguous.readings
    except Problem:
        return []


def could_be_of(pad: ScorePad) -> list[int]:
    """The seats that a hand with no sure name may go to. A later hand is never replaced by it."""
    return pad.missing() or pad.expected()


def whose_default(pad: ScorePad, user_id: int) -> int | None:
    """Whose hand is meant when someone types one with no name, if that is certain."""
    own, missing = pad.sheet.seat_of(user_id), pad.missing()
    if own and own.id in missing:
        return own.id
    return missing[0] if len(missing) == 1 and pad.new_round.has_ending else None


def concerns_scores(sheet: Sheet, text: str) -> bool:
    return any(is_about_scores(text, sheet.seats, deck) for deck in sheet.decks())


def is_whole(pad: ScorePad, text: str) -> bool:
    """Whether the text tries to give every hand, so that it cannot be meant as anything else."""
    return hands_in(pad, text) >= max(len(pad.expected()), 2)


def hands_in(pad: ScorePad, text: str) -> int:
    """How many hands the text gives by name, or by their order."""
    counts = [0]
    for deck in pad.sheet.decks():
        try:
            parts = _split(pad, text, deck).parts
        except Problem:
            continue
        named = [part for part in parts if part.text and (part.seat or part.called)]
        tried = any(tries_a_hand(part, pad.sheet.seats, deck) for part in named)
        counts.append(len(named) * tried)
    return max(counts)


def is_past_the_draw(pad: ScorePad, text: str) -> bool:
    """Whether the text says that someone went out, or gives a total or a whole round."""
    deck = pad.sheet.deck()
    with suppress(Problem):
        said = _split(pad, text, deck)
        if said.time_up or any(not read_part(part.text, deck).cards for part in said.parts):
            return True
    return is_whole(pad, text)


def _split(pad: ScorePad, text: str, deck: Edition) -> TypedRound:
    if seats := _in_order(pad, figures := figures_only(text) or []):
        return TypedRound([Part(seat, str(n)) for seat, n in zip(seats, figures, strict=True)])
    return split_round(text, pad.sheet.seats, deck)


def _in_order(pad: ScorePad, figures: list[int]) -> list[int]:
    """The seats that a row of figures stands for. Single digits are more often one hand's cards."""
    if max(figures, default=0) > 9:
        return next((s for s in (pad.expected(), pad.missing()) if len(s) == len(figures)), [])
    fresh = 0 in figures and not pad.new_round.begun
    return pad.expected() if fresh and len(figures) == len(pad.expected()) else []


def _take_waiting(edit: PadEdit, lenient: bool = False) -> int | None:
    """Returns the round's number, if a text gave one. Only the newest text can be refused."""
    draft, number = edit.pad.new_round, None
    texts, draft.waiting = draft.waiting, []
    for typed in texts:
        if draft.round.side is None and _needs_side(edit.pad, typed.text):
            draft.waiting.append(typed)
            continue
        try:
            number = _take(edit, typed)
        except Problem as problem:
            if typed is texts[-1] and not lenient:
                raise
            edit.complaints.append(("", problem))
    hands.check_cards(edit.sheet, draft.round, draft.round.hands.values())
    return number


def _needs_side(pad: ScorePad, text: str) -> bool:
    """Totals and number cards are worth the same on both sides of a Flip deck."""
    if not pad.sheet.two_sided:
        return False
    deck = pad.sheet.deck()
    try:
        read = [read_part(part.text, deck) for part in _split(pad, text, deck).parts]
    except Problem:
        return True
    return any(not card.isdigit() for hand in read for card in hand.cards)


def _take(edit: PadEdit, typed: AwaitingSide) -> int | None:
    pad, draft, deck = edit.pad, edit.pad.new_round, _deck(edit.pad)
    figures = [] if typed.asked_for else figures_only(typed.text) or []
    if seats := _in_order(pad, figures):
        draft.unsure |= max(figures) <= 9 or seats != pad.expected()
    said = (
        _split(pad, typed.text, deck) if seats else split_round(typed.text, pad.sheet.seats, deck)
    )
    if not (said.parts or said.time_up or side_named(typed.text)):
        raise Problem("hand-empty")

    sure: dict[int, Hand] = {}
    complaints, doubts = [], []
    for part in said.parts:
        seat = part.seat if part.seat or part.called or len(said.parts) > 1 else typed.unnamed
        try:
            if seat in sure:
                raise Problem("named-twice")
            if seat and seat not in pad.expected():
                raise Problem("not-in-round")
            hand = _read_if_sure(part.text, deck, edit.language)
        except Problem as problem:
            complaints.append((edit.name(seat) if seat else part.called, problem))
            continue
        if hand == hands.OUT and not part.seat and draft.has_ending:
            seat = None  # "I won" is not the hand that happens to be missing
        if seat and hand:
            sure[seat] = hand
        else:
            doubts.append(
                Doubt(
                    serial=pad.next_serial(),
                    by=edit.actor.id,
                    called=part.called,
                    text=part.text,
                    seat=seat,
                )
            )

    if said.time_up + sum(hand.kind is HandKind.OUT for hand in sure.values()) > 1:
        raise Problem("one-ending")
    before = draft.round.model_copy(deep=True)
    if said.time_up:
        hands.set_time_up(draft.round, True)
    for seat, hand in sure.items():
        round_entry.enter(edit, seat, hand)
    draft.unsure |= _differs(before, draft.round)  # these may be the hands of another round
    if sure:
        round_entry.drop_overtaken_questions(pad)
    asked_again = {doubt.seat for doubt in doubts} - {None}
    earlier = [doubt for doubt in draft.unclear if doubt.seat not in asked_again]
    draft.unclear = (earlier + doubts)[-len(edit.sheet.seats) :]
    edit.complaints += complaints
    return said.number


def _read_if_sure(text: str, deck: Edition, language: str) -> Hand | None:
    try:
        return read_part(text, deck, language)
    except Ambiguous:
        return None


def _differs(old: Round, new: Round) -> bool:
    """Whether a hand that was there has changed or gone."""
    return any(new.hands.get(seat) != hand for seat, hand in old.hands.items())


def _drop_own_doubts(edit: PadEdit, readings_too: bool) -> None:
    """Someone who types on, and does not say whose a hand was, is most likely typing it again."""
    draft = edit.pad.new_round
    draft.unclear = [
        doubt
        for doubt in draft.unclear
        if doubt.by != edit.actor.id or (doubt.seat and not readings_too)
    ]


def _take_doubt(edit: PadEdit, serial: int) -> Doubt:
    draft = round_entry.begin(edit)
    expect(draft.unclear and draft.unclear[0].serial == serial)
    return draft.unclear.pop(0)


def _deck(pad: ScorePad) -> Edition:
    return pad.sheet.deck(pad.new_round.round.side)
