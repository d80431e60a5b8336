"""Changing the rounds on a sheet: saving, correcting, deleting and undoing."""

from scorekeeper import dealer, seating
from scorekeeper.parsing.hand import too_many
from scorekeeper.sheet import FLIP, Hand, HandKind, Round
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.people.names import short_name
from tgbot.scorepads import timer
from tgbot.scorepads.edit import PadEdit, StepCommand
from tgbot.scorepads.model import Alarm, PadEvent, RoundDraft, ScorePad, Stage


def is_complete(pad: ScorePad) -> bool:
    entry = pad.entry
    side_known = pad.sheet.edition != FLIP or entry.round.side or entry.round.scores is not None
    return bool(entry.has_ending and side_known and not entry.unclear and not pad.missing())


def surplus(pad: ScorePad) -> dict[str, int]:
    """The cards that appear in this round more often than they do in one pack."""
    played = pad.entry.round
    cards = [card for hand in played.hands.values() for card in hand.cards]
    return too_many(cards, pad.sheet.deck(played.side))


class SaveRound(StepCommand):
    def apply(self, edit: PadEdit) -> Toast:
        pad, sheet, entry = edit.pad, edit.sheet, edit.pad.entry
        expect(is_complete(pad))
        if entry.index is None:
            edit.require_unfinished()
            sheet.ended = False  # it may have been ended, and then had every round deleted
            index = len(sheet.rounds)
            entry.round.dealer = dealer.next_dealer(sheet, pad.standings.playing)
            sheet.dealer = None
            sheet.rounds.append(entry.round)
            edit.log_change("entered", index, round=index + 1)
        else:
            index = entry.index
            before, was = sheet.rounds[index], _scores(pad, index)
            sheet.rounds[index], sheet.champions = entry.round, None
            now = _scores(pad, index)
            changed = [who for who in now if now[who] != was[who]]
            told = ", ".join(f"{who} {was[who]} → {now[who]}" for who in changed)
            edit.log_change("corrected", index, before, round=index + 1, scores=told or "=")
        ClearRound().apply(edit)
        if pad.standings.winners:
            pad.events.append(PadEvent.GAME_OVER)
        return Toast("toast-saved", {"round": index + 1})


class ClearRound(StepCommand):
    """Drop the correction, or else the round being entered."""

    def apply(self, edit: PadEdit) -> None:
        pad = edit.pad
        if pad.correction:
            pad.correction = None
        else:
            pad.new_round = RoundDraft()
            pad.timers.pop(Alarm.REMINDER, None)
            timer.stop(pad)
        pad.step += 1


class CorrectRound(StepCommand):
    number: int  # counted from 1

    def apply(self, edit: PadEdit) -> Toast:
        index, pad = _index(edit, self.number), edit.pad
        played = edit.sheet.rounds[index].model_copy(deep=True)
        for line in pad.standings.lines:
            was_there = any(played.has(seat.id) for seat in line.seats)
            if line.scores[index] is not None and not was_there and played.scores is None:
                played.hands |= {seat.id: Hand(kind=HandKind.SAT_OUT) for seat in line.seats}
        pad.correction = RoundDraft(round=played, index=index)
        pad.step += 1
        return Toast("toast-correcting", {"round": index + 1})


class DeleteRound(StepCommand):
    number: int  # counted from 1

    def apply(self, edit: PadEdit) -> Toast:
        index = _index(edit, self.number)
        edit.log_change("deleted-round", index, _remove(edit, index), round=index + 1)
        return Toast("toast-round-deleted", {"round": index + 1})


class Undo(StepCommand):
    """Take back the last thing that was entered."""

    def apply(self, edit: PadEdit) -> Toast:
        pad, sheet, hands = edit.pad, edit.sheet, edit.pad.new_round.round.hands
        if pad.stage is Stage.DRAW and sheet.draws:
            dealer.take_back_draw(sheet)
            return Toast()
        if pad.correction or (pad.entering and not hands):
            ClearRound().apply(edit)
            return Toast()
        if pad.entering:
            seat, _ = hands.popitem()
            return Toast("toast-hand-undone", {"name": short_name(sheet.seat(seat).name)})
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
            _remove(edit, change.index)
        elif change.what == "corrected":
            sheet.rounds[change.index] = change.before
        else:
            sheet.dealer = None if change.index == len(sheet.rounds) else sheet.dealer
            sheet.rounds.insert(change.index, change.before)
        edit.log_change(f"undid-{change.what}", round=change.values.get("round", 0))
        return Toast("toast-undone")


class EndGame(StepCommand):
    def apply(self, edit: PadEdit) -> None:
        edit.require_unfinished()
        if not edit.sheet.rounds:
            raise Refusal("no-rounds-yet")
        edit.pad.correction = None
        ClearRound().apply(edit)
        edit.sheet.ended = True
        edit.pad.events.append(PadEvent.GAME_OVER)
        edit.log_change("ended")


class KeepPlaying(StepCommand):
    def apply(self, edit: PadEdit) -> Toast:
        for change in edit.pad.changes:
            change.undone |= change.what == "ended"
        seating.keep_playing(edit.sheet)
        edit.pad.step += 1
        edit.log_change("kept-playing", target=edit.sheet.target)
        return Toast("toast-playing-on", {"target": edit.sheet.target})


def _index(edit: PadEdit, number: int) -> int:
    if not 1 <= number <= len(edit.sheet.rounds):
        raise Refusal("no-such-round", count=len(edit.sheet.rounds))
    return number - 1


def _remove(edit: PadEdit, index: int) -> Round:
    removed = edit.sheet.rounds.pop(index)
    if index == len(edit.sheet.rounds):
        edit.sheet.dealer = removed.dealer
    edit.pad.correction = None
    edit.pad.step += 1
    return removed


def _scores(pad: ScorePad, index: int) -> dict[str, int]:
    return {line.name: line.scores[index] or 0 for line in pad.standings.lines}
