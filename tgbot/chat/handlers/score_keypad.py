"""Taps on a keypad. Only Done reaches the sheet, as a whole hand."""

from scorekeeper.sheet import Hand
from tgbot.chat.display import keypad as keys
from tgbot.chat.display.keypad import Correction
from tgbot.chat.display.pad import MenuPage, PadPanel
from tgbot.chat.handlers.context import Request
from tgbot.chat.handlers.score_panel import showing
from tgbot.chat.outgoing import pad_messages
from tgbot.chat.screens.scorepad import keypad
from tgbot.people import preferences
from tgbot.people.actions import Refusal, expect
from tgbot.phrases import sheet_changes
from tgbot.phrases.toasts import said
from tgbot.scorepads import hands, round_entry, rounds, service
from tgbot.scorepads.edit import require_right
from tgbot.scorepads.marks import agree
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage

_PAGES = {keys.OTHERS: MenuPage.OTHERS, keys.BACK: MenuPage.KEYPAD}


def open_for(request: Request, pad: ScorePad, seat: int) -> str:
    expect(pad.stage is Stage.ROUNDS and not pad.over and seat in pad.expected())
    try:
        require_right(pad, request.actor)
    except Refusal:
        if pad.sheet.seat(seat).member:
            raise
        with showing(request, pad) as (_, panel):  # it is most likely their own hand
            panel.turn_to(MenuPage.CLAIM, seat)
        return request.texts.plain("toast-claim-first")
    own = pad.sheet.seat_of(request.actor.id)
    with showing(request, pad) as (display, panel):
        panel.correction = None
        if display.scribe is None and not (own and own.id == seat):
            display.scribe = request.actor.id
        _open_keypad(request, pad, panel, seat)
    return ""


def open_next(request: Request, pad: ScorePad) -> None:
    """Whoever says how the round ended goes on to enter its hands."""
    with showing(request, pad) as (display, panel):
        if pad.entering and (seat := display.next_seat(pad, request.actor.id)):
            display.scribe, panel.correction = display.scribe or request.actor.id, None
            _open_keypad(request, pad, panel, seat)
        else:
            panel.close()


def press(request: Request, pad_id: int, owner: int, key: str) -> str:
    tx, user_id = request.tx, request.actor.id
    if owner != user_id:
        raise Refusal("not-your-keypad")
    display = pad_messages.load_display(tx, pad_id)
    if not ((panel := display.panels.get(user_id)) and panel.keypad):
        raise Refusal("keypad-closed")
    key, _, drawn_for = key.partition("/")
    if key in (keys.DONE, keys.REPLACE):
        # A keypad that lags is still good for the next hand, but a double tap on Done is not.
        if drawn_for not in ("", str(panel.keypad.seat)) and not panel.keypad.touched:
            return keypad.tapped_so_far(request.texts, panel)
        return _done(request, pad_id, panel, display.draft_serial, key == keys.REPLACE)
    if key in _PAGES:
        panel.page = _PAGES[key]
    else:
        panel.keypad.press(panel.current_keys, key)
    if key in (keys.CARDS, keys.TOTAL):
        with preferences.chat(tx, request.where.chat_id) as chat:
            chat.enters_totals = key == keys.TOTAL
    if panel.keypad.by_total is not None:
        with preferences.person(tx, user_id) as person:  # another's choice never changes theirs
            person.enters_totals = panel.keypad.by_total
    panel.unanswered = 0
    pad_messages.save_keys(tx, pad_id, display, user_id)
    return "" if key in _PAGES else keypad.tapped_so_far(request.texts, panel)


def press_shared(request: Request, pad: ScorePad, key: str) -> str:
    """A key of format 1 opens the tapper's own keypad, at the hand that they had begun."""
    require_right(pad, request.actor)
    with showing(request, pad) as (display, panel):
        if not panel.keypad:
            begun = next(iter((panel.correction or panel).keys), None)
            seat = begun or display.next_seat(pad, request.actor.id)
            expect(seat in [each.id for each in pad.sheet.seats])
            panel.open_keypad(pad, seat or 0, by_total=False)
    return press(request, pad.id, request.actor.id, key)


def _done(request: Request, pad_id: int, panel: PadPanel, serial: int, replacing: bool) -> str:
    tx, actor, held = request.tx, request.actor, panel.keypad
    assert held
    if not (hand := held.hand(panel.current_keys)):
        raise Refusal("no-total-yet" if held.by_total else "no-cards-yet", name=held.name)
    if panel.correction:
        there = panel.correction.round.hands.get(held.seat)
        unseen = there and there != held.replaces and not agree(there, hand, held.deck)
        if unseen and not replacing:
            return _ask_which(request, pad_id, held, hand)
        return _correct_hand(request, service.load(tx, pad_id), panel.correction, held, hand)
    replaces = held.replaces
    if replacing:
        replaces = service.load(tx, pad_id).new_round.round.hands.get(held.seat)
    command = round_entry.EnterHand(
        serial=serial, seat=held.seat, hand=hand, side=held.side, replaces=replaces
    )
    try:
        result = service.execute(tx, actor, pad_id, command, venue=request.venue)
    except Refusal as refusal:
        if refusal.reason != "hand-entered":
            raise
        return _ask_which(request, pad_id, held, hand)
    tapped, pad = keypad.tapped_so_far(request.texts, panel), result.state
    with showing(request, pad) as (display, own):
        own.keys.pop(held.seat, None)
        seat = display.next_seat(pad, actor.id) if display.scribe == actor.id else None
        if seat and pad.entering:
            own.open_keypad(pad, seat, held.by_total)
        else:
            own.close()
    return f"{tapped}. {said(request.texts, result.toast)}".strip()


def _ask_which(request: Request, pad_id: int, held: keys.Keypad, hand: Hand) -> str:
    theirs = round_entry.Disagree(number=held.round_number, hands={held.seat: hand}, side=held.side)
    pad = service.execute(request.tx, request.actor, pad_id, theirs, venue=request.venue).state
    with showing(request, pad) as (_, own):
        own.page = MenuPage.REPLACE
    return request.texts.plain("refusal-hand-entered", name=held.name)


def correct(request: Request, pad: ScorePad, number: int) -> str:
    require_right(pad, request.actor)
    played = rounds.to_correct(pad, number)
    with showing(request, pad) as (_, panel):
        panel.turn_to(MenuPage.FIX)
        panel.correction = Correction(number=number, was=pad.sheet.rounds[number - 1], round=played)
    return ""


def correct_hand(request: Request, pad: ScorePad, seat: int) -> str:
    expect(seat in rounds.seats_in(pad, _correction(request, pad).number))
    with showing(request, pad) as (_, panel):
        _open_keypad(request, pad, panel, seat)
    return ""


def correct_ending(request: Request, pad: ScorePad, seat: int | None) -> str:
    """With no seat, time ran out."""
    correction = _correction(request, pad)
    expect(correction.round.scores is None)
    if seat is None:
        hands.set_time_up(correction.round, True)
    else:
        expect(seat in rounds.seats_in(pad, correction.number))
        hands.put_hand(pad.sheet, correction.round, seat, hands.OUT)
    return _save_if_whole(request, pad, correction)


def save_correction(request: Request, pad: ScorePad) -> str:
    return _save_if_whole(request, pad, _correction(request, pad))


def _correct_hand(
    request: Request, pad: ScorePad, correction: Correction, held: keys.Keypad, hand: Hand
) -> str:
    hands.set_side(pad.sheet, correction.round, held.side)
    hands.put_hand(pad.sheet, correction.round, held.seat, hand)
    return _save_if_whole(request, pad, correction)


def _save_if_whole(request: Request, pad: ScorePad, correction: Correction) -> str:
    number, played = correction.number, correction.round
    if lacking := rounds.lacking(pad, number, played):
        with showing(request, pad) as (_, panel):
            panel.correction = correction
            _open_keypad(request, pad, panel, lacking[0])
        return ""
    command = rounds.ReplaceRound(number=number, was=correction.was, round=played)
    result = service.execute(request.tx, request.actor, pad.id, command)
    with showing(request, result.state) as (display, panel):
        panel.close()
        display.posting += 1
    return sheet_changes.tell(request.texts, result.changes[0]).striptags()


def _correction(request: Request, pad: ScorePad) -> Correction:
    panel = pad_messages.load_display(request.tx, pad.id).panels.get(request.actor.id)
    if not (panel and panel.correction):
        raise Refusal("old-button")
    return panel.correction


def _open_keypad(request: Request, pad: ScorePad, panel: PadPanel, seat: int) -> None:
    by_total = preferences.enters_totals(request.tx, pad.chat_id, request.actor.id)
    panel.open_keypad(pad, seat, by_total)
