"""Entering a round: who went out, and each hand, by keypad or typed."""

from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.parsing.round import read_part, side_named, split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import FLIP, MAX_SEATS, SIDES, Hand, HandKind, hand_points
from scorekeeper.standings import sign_of_hands
from tgbot.clock import MINUTE
from tgbot.people.actions import Refusal, Toast
from tgbot.people.names import short_name
from tgbot.scorepads import rounds, setup, timer
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Alarm, AwaitingSide, Draft, Stage, UnassignedHand

REMIND_AFTER = MINUTE
_MOST_WAITING = 2 * MAX_SEATS
TIME, DELETE, DONE = "time", "delete", "done"

Complaint = tuple[str, Problem]  # whose hand, and what is wrong with it


def went_out(w: PadEdit, detail: str) -> Toast:
    _begin(w)
    if not detail:  # ask again
        played = w.pad.entry.round
        played.hands.pop(played.went_out or 0, None)
        played.time_up = False
    elif detail == TIME:
        _time_ran_out(w)
    else:
        _enter(w, _expected_seat(w, detail), Hand(kind=HandKind.OUT))
    return _carry_on(w)


def choose_side(w: PadEdit, detail: str) -> list[Complaint]:
    _begin(w)
    entry = w.pad.entry
    side = next((side for side in SIDES if side == detail), None)
    if side is None or entry.round.side is not None:
        raise Refusal("old-button")
    entry.round.side = side
    return _settle(w, _take_waiting(w))


def pick(w: PadEdit, detail: str) -> Toast:
    """Choose whose hand to tap in. Cards tapped under the wrong name come along."""
    _begin(w)
    seat, entry = _expected_seat(w, detail), w.pad.entry
    held = entry.drafts.get(w.actor.id)
    entry.drafts[w.actor.id] = Draft(seat=seat, cards=held.cards if held else [])
    return Toast()


def press_key(w: PadEdit, key: str) -> Toast:
    _begin(w)
    entry, deck = w.pad.entry, w.sheet.deck(w.pad.entry.round.side)
    if not entry.has_ending:
        raise Refusal("old-button")
    if (draft := _draft(w)) is None:
        raise Refusal("pick-a-name")
    if key in deck.faces:
        if len(draft.cards) >= MAX_CARDS:
            raise Problem("hand-too-big", limit=MAX_CARDS)
        draft.cards.append(key)
    elif key == DELETE:
        del draft.cards[-1:]
    elif key == DONE and not draft.cards:
        raise Refusal("no-cards-yet", name=short_name(w.sheet.seat(draft.seat).name))
    elif key in (DONE, HandKind.SAT_OUT) or (key == HandKind.KNOCKED_OUT and deck.knockout):
        hand = (
            Hand(kind=HandKind.CARDS, cards=draft.cards)
            if key == DONE
            else Hand(kind=HandKind(key))
        )
        del entry.drafts[w.actor.id]
        _enter(w, draft.seat, hand)
        return _carry_on(w)
    else:
        raise Refusal("old-button")
    return Toast()


def type_round(w: PadEdit, text: str, unnamed: int | None = None) -> list[Complaint]:
    """Keep every hand that can be read, and return what is wrong with the others."""
    _begin(w)
    entry = w.pad.entry
    if w.sheet.edition == FLIP and entry.round.scores is None:
        entry.round.side = side_named(text) or entry.round.side
        if entry.round.side is None:
            if len(entry.waiting) >= _MOST_WAITING:
                raise Refusal("side-first")
            entry.waiting.append(AwaitingSide(text=text, unnamed=unnamed))
            return []
    return _settle(w, _take_waiting(w) + _take(w, text, unnamed))


def _take_waiting(w: PadEdit) -> list[Complaint]:
    entry, complaints = w.pad.entry, []
    waiting, entry.waiting = entry.waiting, []
    for typed in waiting:
        try:
            complaints += _take(w, typed.text, typed.unnamed)
        except Problem as problem:
            complaints.append(("", problem))
    return complaints


def _settle(w: PadEdit, complaints: list[Complaint]) -> list[Complaint]:
    entry = w.pad.entry
    cards = {card for hand in entry.round.hands.values() for card in hand.cards}
    cards.update(card for draft in entry.drafts.values() for card in draft.cards)
    if not w.sheet.deck(entry.round.side).faces.keys() >= cards:
        raise Problem("side-differs")
    if not complaints:
        _carry_on(w)
    return complaints


def _take(w: PadEdit, text: str, unnamed: int | None) -> list[Complaint]:
    entry, sheet = w.pad.entry, w.sheet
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
            if seat and seat not in w.pad.expected():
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
        _time_ran_out(w)
    for seat, hand in hands.items():
        _enter(w, seat, hand)
    return complaints


def whose_default(w: PadEdit) -> int | None:
    """Whose hand is meant when someone types one with no name, if that is certain."""
    own, missing = w.sheet.seat_of(w.actor.id), w.pad.missing()
    if draft := w.pad.entry.drafts.get(w.actor.id):
        return draft.seat
    if own and own.id in missing:
        return own.id
    return missing[0] if len(missing) == 1 and w.pad.entry.has_ending else None


def say_whose(w: PadEdit, detail: str) -> Toast:
    """`detail` is the number of open questions, so that a double tap answers one, and a seat."""
    entry = w.pad.entry
    questions, _, seat = detail.partition("/")
    if not entry.unclear or questions != str(len(entry.unclear)):
        raise Refusal("old-button")
    unclear = entry.unclear.pop(0)
    if not seat:
        return Toast()
    _begin(w)
    _enter(w, _expected_seat(w, seat), read_part(unclear.text, w.sheet.deck(entry.round.side)))
    return _carry_on(w)


def _begin(w: PadEdit) -> None:
    if w.pad.stage is Stage.DRAW:
        setup.skip_draw(w)
    if w.pad.stage is not Stage.ROUNDS:
        raise Refusal("names-first")
    if w.pad.correction is None:
        w.require_unfinished()
        if not w.pad.entry.reminded:
            w.pad.timers[Alarm.REMINDER] = w.now + REMIND_AFTER


def _expected_seat(w: PadEdit, detail: str) -> int:
    if (seat := w.seat(detail).id) not in w.pad.expected():
        raise Refusal("old-button")
    return seat


def _time_ran_out(w: PadEdit) -> None:
    played = w.pad.entry.round
    if played.went_out is not None:
        del played.hands[played.went_out]
    played.time_up = True
    timer.stop_for_round_end(w.pad)


def _enter(w: PadEdit, seat: int, hand: Hand) -> None:
    entry, played = w.pad.entry, w.pad.entry.round
    entry.drafts = {who: d for who, d in entry.drafts.items() if d.cards or d.seat != seat}
    if played.scores is not None:  # an imported round has only its scores
        played.scores[seat] = hand_points(hand, w.sheet.deck()) * sign_of_hands(w.sheet)
        played.hands.pop(seat, None)  # a game in the chat has both, and the hand is now out of date
        return
    if hand.kind is HandKind.OUT:
        if played.went_out is not None:
            del played.hands[played.went_out]
        played.time_up = False
        timer.stop_for_round_end(w.pad)
    played.hands.pop(seat, None)  # so that the order is that of entry, for undoing
    played.hands[seat] = hand


def _draft(w: PadEdit) -> Draft | None:
    """The tapper's draft: their own hand if it is missing, or the next that nobody has begun."""
    drafts = w.pad.entry.drafts
    if w.actor.id not in drafts and (missing := w.pad.missing()):
        own, begun = w.sheet.seat_of(w.actor.id), {d.seat for d in drafts.values() if d.cards}
        seat = own.id if own and own.id in missing else min(missing, key=begun.__contains__)
        drafts[w.actor.id] = Draft(seat=seat)
    return drafts.get(w.actor.id)


def _carry_on(w: PadEdit) -> Toast:
    if rounds.is_complete(w.pad) and not rounds.surplus(w.pad):
        return rounds.save(w)
    if w.pad.entry.has_ending:
        _draft(w)
    return Toast()
