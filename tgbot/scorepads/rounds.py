"""Changing the rounds on a sheet: saving, correcting, deleting and undoing."""

from scorekeeper import dealer, seating
from scorekeeper.parsing.hand import too_many
from scorekeeper.sheet import FLIP, Hand, HandKind, Round
from tgbot.people.actions import Refusal, Toast
from tgbot.people.names import short_name
from tgbot.scorepads import timer
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Alarm, RoundDraft, ScorePad, Stage


def is_complete(pad: ScorePad) -> bool:
    entry = pad.entry
    side_known = pad.sheet.edition != FLIP or entry.round.side or entry.round.scores is not None
    return bool(entry.has_ending and side_known and not entry.unclear and not pad.missing())


def surplus(pad: ScorePad) -> dict[str, int]:
    """Cards of which the round has more than one pack holds."""
    played = pad.entry.round
    cards = [card for hand in played.hands.values() for card in hand.cards]
    return too_many(cards, pad.sheet.deck(played.side))


def save(w: PadEdit) -> Toast:
    pad, sheet, entry = w.pad, w.sheet, w.pad.entry
    if not is_complete(pad):
        raise Refusal("old-button")
    if entry.index is None:
        w.require_unfinished()
        sheet.ended = False  # it may have been ended, and then had every round deleted
        index = len(sheet.rounds)
        entry.round.dealer = dealer.next_dealer(sheet, pad.table.playing)
        sheet.dealer = None
        sheet.rounds.append(entry.round)
        w.note("entered", index, round=index + 1)
    else:
        index, before, was = entry.index, sheet.rounds[entry.index], _scores(pad, entry.index)
        sheet.rounds[index], sheet.champions = entry.round, None
        now = _scores(pad, index)
        changed = [f"{name} {was[name]} → {now[name]}" for name in now if now[name] != was[name]]
        w.note("corrected", index, before, round=index + 1, scores=", ".join(changed) or "=")
    clear(w)
    if pad.table.winners:
        pad.posting += 1  # under the chart
    return Toast("toast-saved", {"round": index + 1})


def clear(w: PadEdit) -> Toast:
    """Drop the correction, or else the round being entered."""
    pad = w.pad
    if pad.correction:
        pad.correction = None
    else:
        pad.new_round = RoundDraft()
        pad.timers.pop(Alarm.REMINDER, None)
        timer.stop(pad)
    pad.step += 1
    return Toast()


def correct(w: PadEdit, number: str) -> Toast:
    index, pad = _index(w, number), w.pad
    pad.correction = entry = RoundDraft(
        round=w.sheet.rounds[index].model_copy(deep=True), index=index
    )
    for line in w.pad.table.lines:
        was_there = any(entry.round.has(seat.id) for seat in line.seats)
        if line.scores[index] is not None and not was_there and entry.round.scores is None:
            entry.round.hands |= {seat.id: Hand(kind=HandKind.SAT_OUT) for seat in line.seats}
    pad.menu = None
    pad.step += 1
    return Toast("toast-correcting", {"round": index + 1})


def strike(w: PadEdit, number: str) -> Toast:
    index = _index(w, number)
    w.note("deleted-round", index, _remove(w, index), round=index + 1)
    w.pad.menu = None
    return Toast("toast-round-deleted", {"round": index + 1})


def undo(w: PadEdit) -> Toast:
    """Take back the last thing that was entered."""
    pad, sheet, hands = w.pad, w.sheet, w.pad.new_round.round.hands
    if pad.stage is Stage.DRAW and sheet.draws:
        dealer.take_back_draw(sheet)
        return Toast()
    if pad.correction or (pad.entering and not hands):
        return clear(w)
    if pad.entering:
        return Toast("toast-hand-undone", {"name": short_name(sheet.seat(hands.popitem()[0]).name)})
    pad.step += 1
    undoable = (c for c in reversed(pad.changes) if c.index is not None or c.what == "ended")
    change = next((change for change in undoable if not change.undone), None)
    if change is None:
        if sheet.rounds or pad.stage is Stage.GATHERING:
            raise Refusal("nothing-to-undo")
        dealer.reopen_draw(sheet)
        pad.stage, sheet.dealer = Stage.DRAW, None
        return Toast()

    change.undone = True
    if change.index is None:
        sheet.ended = False
    elif change.before is None:
        _remove(w, change.index)
    elif change.what == "corrected":
        sheet.rounds[change.index] = change.before
    else:
        sheet.dealer = None if change.index == len(sheet.rounds) else sheet.dealer
        sheet.rounds.insert(change.index, change.before)
    w.note(f"undid-{change.what}", round=change.values.get("round", 0))
    return Toast("toast-undone")


def end(w: PadEdit) -> Toast:
    w.require_unfinished()
    if not w.sheet.rounds:
        raise Refusal("no-rounds-yet")
    w.pad.correction = w.pad.menu = None
    clear(w)
    w.sheet.ended = True
    w.pad.posting += 1
    w.note("ended")
    return Toast()


def keep_playing(w: PadEdit) -> Toast:
    for change in w.pad.changes:
        change.undone |= change.what == "ended"
    seating.keep_playing(w.sheet)
    w.pad.step += 1
    w.note("kept-playing", target=w.sheet.target)
    return Toast("toast-playing-on", {"target": w.sheet.target})


def _index(w: PadEdit, number: str) -> int:
    if not (number.isdecimal() and 1 <= int(number) <= len(w.sheet.rounds)):
        raise Refusal("no-such-round", count=len(w.sheet.rounds))
    return int(number) - 1


def _remove(w: PadEdit, index: int) -> Round:
    removed = w.sheet.rounds.pop(index)
    if index == len(w.sheet.rounds):
        w.sheet.dealer = removed.dealer
    w.pad.correction = None
    w.pad.step += 1
    return removed


def _scores(pad: ScorePad, index: int) -> dict[str, int]:
    return {line.name: line.scores[index] or 0 for line in pad.table.lines}
