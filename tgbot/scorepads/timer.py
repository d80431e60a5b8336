"""The round timer for a real table, and a pad's other alarms."""

import re

from scorekeeper.problems import Problem
from tgbot.clock import MINUTE, SECOND
from tgbot.people.actions import Refusal, Toast
from tgbot.scorepads import setup
from tgbot.scorepads.edit import PadCommand, PadEdit
from tgbot.scorepads.model import Alarm, PadEvent, ScorePad
from tgbot.scorepads.stage import Stage

SHORTEST, USUAL, LONGEST = 10, 180, 3 * 3600  # seconds
USUAL_LENGTHS = (60, 120, 180, 300, 600)
WARNING = 30 * SECOND
REMIND_AFTER = MINUTE

_LENGTH = re.compile(
    r"(?:(?P<minutes>[0-9]{1,4})\s*(?::|m[a-z]*|p[a-zú]*|'|$)\s*)?"
    r"(?:(?P<seconds>[0-9]{1,5})\s*(?:s[a-z]*|d[a-z]*|g[a-zâ]*)?)?",
    re.IGNORECASE,
)


def read_length(text: str) -> int:
    """Seconds, from `3`, `3 min`, `2:30` or `90 s`."""
    found = _LENGTH.fullmatch(text.strip())
    seconds = 60 * int(found["minutes"] or 0) + int(found["seconds"] or 0) if found else 0
    if not SHORTEST <= seconds <= LONGEST:
        raise Problem("timer-length")
    return seconds


class StartTimer(PadCommand):
    text: str = ""  # its length. If empty, the length last used, or the edition's

    def apply(self, edit: PadEdit) -> None:
        pad, now = edit.pad, edit.tx.now
        setup.start_playing(edit)
        edit.require_unfinished()
        if pad.new_round.has_ending:
            raise Refusal("finish-round-first")
        pad.timer_seconds = read_length(self.text) if self.text else pad.round_seconds or USUAL
        length, pad.rang = pad.timer_seconds * SECOND, None
        pad.timers[Alarm.WARNING] = now + max(length - WARNING, length // 2)
        pad.timers[Alarm.TIME_UP] = now + length


class StopTimer(PadCommand):
    def apply(self, edit: PadEdit) -> Toast:
        running = Alarm.TIME_UP in edit.pad.timers
        stop(edit.pad)
        return Toast("toast-timer-stopped" if running else "toast-no-timer")


def stop(pad: ScorePad) -> None:
    pad.rang = None
    for alarm in (Alarm.WARNING, Alarm.TIME_UP):
        pad.timers.pop(alarm, None)


def ring(pad: ScorePad, now: int) -> None:
    for alarm in sorted(pad.timers, key=pad.timers.__getitem__):
        if pad.timers[alarm] > now:
            return
        del pad.timers[alarm]
        if alarm is Alarm.REMINDER:
            pad.new_round.reminded = pad.entering
        elif alarm is Alarm.PREVIEW_EXPIRES:
            pad.deleted |= pad.stage is Stage.PREVIEW
        else:
            pad.rang = alarm
        if alarm is Alarm.TIME_UP and not pad.new_round.has_ending:
            pad.new_round.round.time_up = True
            pad.timers[Alarm.REMINDER] = now + REMIND_AFTER
            pad.events.append(PadEvent.TIME_RAN_OUT)
