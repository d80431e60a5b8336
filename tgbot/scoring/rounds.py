"""Changing the rounds on a sheet: saving, correcting, deleting and undoing."""

from scorekeeper import dealer, seating
from scorekeeper.hands import too_many
from scorekeeper.sheet import FLIP, Hand, Held, Round
from tgbot.answers import Answer, Refusal
from tgbot.names import short_name
from tgbot.scoring import timer
from tgbot.scoring.pad import Alarm, Entry, Pad, Stage
from tgbot.scoring.writer import Writer


def is_complete(pad: Pad) -> bool:
    entry = pad.entry
    side_known = pad.sheet.edition != FLIP or entry.round.side or entry.round.scores is not None
    return bool(entry.has_ending and side_known and not entry.unclear and not pad.missing())


def surplus(pad: Pad) -> dict[str, int]:
    """Cards of which the round has more than one pack holds."""
    played = pad.entry.round
    cards = [card for hand in played.hands.values() for card in hand.cards]
    return too_many(cards, pad.sheet.deck(played.side))


def save(w: Writer) -> Answer:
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
    return Answer("toast-saved", {"round": index + 1})


def clear(w: Writer) -> Answer:
    """Drop the correction, or else the round being entered."""
    pad = w.pad
    if pad.correction:
        pad.correction = None
    else:
        pad.new_round = Entry()
        pad.timers.pop(Alarm.REMINDER, None)
        timer.stop(pad)
    pad.step += 1
    return Answer()


def correct(w: Writer, number: str) -> Answer:
    index, pad = _index(w, number), w.pad
    pad.correction = entry = Entry(round=w.sheet.rounds[index].model_copy(deep=True), index=index)
    for line in w.pad.table.lines:
        was_there = any(entry.round.has(seat.id) for seat in line.seats)
        if line.scores[index] is not None and not was_there and entry.round.scores is None:
            entry.round.hands |= {seat.id: Hand(kind=Held.SAT_OUT) for seat in line.seats}
    pad.menu = None
    pad.step += 1
    return Answer("toast-correcting", {"round": index + 1})


def strike(w: Writer, number: str) -> Answer:
    index = _index(w, number)
    w.note("deleted-round", index, _remove(w, index), round=index + 1)
    w.pad.menu = None
    return Answer("toast-round-deleted", {"round": index + 1})


def undo(w: Writer) -> Answer:
    """Take back the last thing that was entered."""
    pad, sheet, hands = w.pad, w.sheet, w.pad.new_round.round.hands
    if pad.stage is Stage.DRAW and sheet.draws:
        dealer.take_back_draw(sheet)
        return Answer()
    if pad.correction or (pad.entering and not hands):
        return clear(w)
    if pad.entering:
        return Answer(
            "toast-hand-undone", {"name": short_name(sheet.seat(hands.popitem()[0]).name)}
        )
    pad.step += 1
    undoable = (c for c in reversed(pad.changes) if c.index is not None or c.what == "ended")
    change = next((change for change in undoable if not change.undone), None)
    if change is None:
        if sheet.rounds or pad.stage is Stage.GATHERING:
            raise Refusal("nothing-to-undo")
        dealer.reopen_draw(sheet)
        pad.stage, sheet.dealer = Stage.DRAW, None
        return Answer()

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
    return Answer("toast-undone")


def end(w: Writer) -> Answer:
    w.require_unfinished()
    if not w.sheet.rounds:
        raise Refusal("no-rounds-yet")
    w.pad.correction = w.pad.menu = None
    clear(w)
    w.sheet.ended = True
    w.pad.posting += 1
    w.note("ended")
    return Answer()


def keep_playing(w: Writer) -> Answer:
    for change in w.pad.changes:
        change.undone |= change.what == "ended"
    seating.keep_playing(w.sheet)
    w.pad.step += 1
    w.note("kept-playing", target=w.sheet.target)
    return Answer("toast-playing-on", {"target": w.sheet.target})


def _index(w: Writer, number: str) -> int:
    if not (number.isdecimal() and 1 <= int(number) <= len(w.sheet.rounds)):
        raise Refusal("no-such-round", count=len(w.sheet.rounds))
    return int(number) - 1


def _remove(w: Writer, index: int) -> Round:
    removed = w.sheet.rounds.pop(index)
    if index == len(w.sheet.rounds):
        w.sheet.dealer = removed.dealer
    w.pad.correction = None
    w.pad.step += 1
    return removed


def _scores(pad: Pad, index: int) -> dict[str, int]:
    return {line.name: line.scores[index] or 0 for line in pad.table.lines}
