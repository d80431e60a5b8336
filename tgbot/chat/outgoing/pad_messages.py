"""Which messages a pad wants in its chat, and keeping them in step with it and its display."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pydantic import ValidationError

from tgbot.chat.display.pad import TIDY_AFTER, MenuPage, PadDisplay, PadPanel
from tgbot.chat.outgoing.messages import Draw, MessageSpec, want
from tgbot.chat.screens.scorepad import files, keypad, menu, notices, sheet
from tgbot.chat.screens.screen import Screen
from tgbot.people.preferences import zone_of
from tgbot.scorepads.model import Alarm, ClaimedInApp, PadEvent, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Address, Lifecycle, Slot, Urgency
from tgbot.texts import Texts

PANEL = "panel:"


def load_display(tx: Tx, pad_id: int) -> PadDisplay:
    try:
        return PadDisplay.model_validate_json(PADS.display(tx, pad_id) or "{}")
    except ValidationError:
        return PadDisplay()


@contextmanager
def changing_display(tx: Tx, pad: ScorePad) -> Iterator[PadDisplay]:
    """Save the display when the block ends, and update the slots to match."""
    display = load_display(tx, pad.id)
    display.revision += 1
    posting = display.posting
    yield display
    if display.posting != posting:
        _withdraw_new_reminder(tx, pad.id)
    display.shows_draft = pad.entering or Alarm.TIME_UP in pad.timers
    untidy = display.untidy and pad.stage is not Stage.PREVIEW
    display.tidy_at = tx.now + TIDY_AFTER if untidy else None
    due_at = min(filter(None, [display.tidy_at, *pad.timers.values()]), default=None)
    PADS.update(tx, pad.id, display=display.model_dump_json(), due_at=due_at)
    want(tx, Kind.PAD, pad.id, wanted_by(tx, pad, display))


def on_saved(tx: Tx, pad: ScorePad) -> None:
    """A pad's messages are drawn one last time when it is put away, and then left alone."""
    if not (pad.in_view or PadEvent.PUT_AWAY in pad.events) or _can_wait(tx, pad):
        return
    with changing_display(tx, pad) as display:
        display.follow(pad, tx.now)
    for event in pad.events:
        if isinstance(event, ClaimedInApp) and pad.chat_id < 0:
            where = Address(pad.chat_id, pad.thread_id)
            slots.request(tx, Kind.PAD, pad.id, where, f"claim:{event.seat}")


def _can_wait(tx: Tx, pad: ScorePad) -> bool:
    """A round that is entered only in the app costs the chat one edit, when it is saved."""
    # If it is not saved by then, the reminder brings the chat up to date.
    if PadEvent.PART_ENTERED_IN_APP not in pad.events or Alarm.REMINDER not in pad.timers:
        return False
    display = load_display(tx, pad.id)
    return not (display.shows_draft or display.untidy)


def catch_up(tx: Tx, pad_id: int) -> ScorePad | None:
    """Show a round that has been begun in the app. Returns the pad if the chat was behind."""
    pad = None if load_display(tx, pad_id).shows_draft else PADS.get(tx, pad_id)
    if not (pad and pad.open and pad.entering):
        return None
    on_saved(tx, pad)
    return pad


def wanted_by(tx: Tx, pad: ScorePad, display: PadDisplay) -> dict[str, MessageSpec]:
    def message(draw: Callable[[Texts, ScorePad, int], Screen], revision: int = 0) -> MessageSpec:
        return MessageSpec(where, revision, Urgency.TAPPED, lambda t, now: draw(t, pad, now))

    where, zone = Address(pad.chat_id, pad.thread_id), zone_of(tx, pad.chat_id)
    last, revision = not pad.in_view, pad.revision + display.revision
    exports = {kind: message(partial(files.file, kind, zone)) for kind in files.KINDS}
    wanted = {f"file:{kind}": replace(each, on_request=True) for kind, each in exports.items()}
    if pad.stage is Stage.ROUNDS and not pad.deleted and pad.standings.winners:
        wanted[f"chart:{_scoring_changes(pad)}"] = replace(exports[files.CHART], last=last)
    if pad.in_view or pad.deleted or pad.sheet.rounds:
        main = replace(message(sheet.main, revision), urgency=Urgency.NOTICE, last=last)
        wanted[f"sheet:{display.posting}"] = replace(main, replaces="sheet:")
    if last:
        return wanted

    for user_id, panel in display.panels.items():
        if name := _panel_name(user_id, panel):
            draw = (
                _keypad(pad.id, user_id, panel)
                or message(partial(menu.page, user_id, panel, zone)).draw
            )
            to = replace(where, receiver_id=user_id) if panel.ephemeral_id else where
            wanted[name] = MessageSpec(
                to, display.revision, Urgency.TAPPED, draw, panel.ephemeral_id
            )
    for seat in pad.sheet.seats:
        claim = message(partial(notices.claimed_in_app, seat.id))
        wanted[f"claim:{seat.id}"] = replace(claim, on_request=True, last=True, keep=True)
    if asked := display.new_sheet:
        wanted[f"new-sheet:{asked.serial}"] = message(partial(notices.new_sheet, asked))
    if pad.rang:
        wanted[f"alarm:{pad.rang}"] = message(notices.alarm)
    waiting = pad.new_round.reminded and pad.entering
    if waiting and notices.holding_up(pad):
        wanted["reminder"] = message(notices.reminder, revision)
    for user_id, prompt in display.prompts.items():
        question = partial(notices.prompt, user_id, prompt)
        wanted[prompt_name(user_id, prompt.serial)] = message(question)
    return wanted


def save_keys(tx: Tx, pad_id: int, display: PadDisplay, user_id: int) -> None:
    """Save a change that shows only on this person's keypad, without loading the pad."""
    display.revision += 1
    PADS.update(tx, pad_id, display=display.model_dump_json())
    name = _panel_name(user_id, display.panels[user_id])
    for slot in slots.live(tx, Kind.PAD, pad_id):
        if slot.name == name:
            slots.change(tx, slot, display.revision, Urgency.TAPPED, Lifecycle.LIVE, keep=False)


def keypad_in(tx: Tx, slot: Slot) -> MessageSpec | None:
    """If this slot shows a keypad, that can be drawn without loading the pad."""
    if slot.kind == Kind.PAD and slot.name.startswith(PANEL):
        for user_id, panel in load_display(tx, slot.owner).panels.items():
            if _panel_name(user_id, panel) == slot.name and (
                draw := _keypad(slot.owner, user_id, panel)
            ):
                return MessageSpec(slot.address, slot.wanted, Urgency.TAPPED, draw)
    return None


def panel_refused(tx: Tx, slot: Slot) -> None:
    """An ephemeral message may expire, or be too long, so an ordinary one takes its place."""
    if slot.receiver_id and (pad := PADS.get(tx, slot.owner)) and pad.in_view:
        with changing_display(tx, pad) as display:
            panel = display.panels.get(slot.receiver_id)
            if panel and panel.ephemeral_id == slot.message_id:
                panel.ephemeral_id, panel.posting = None, display.revision


def _keypad(pad_id: int, user_id: int, panel: PadPanel) -> Draw | None:
    if panel.page is not MenuPage.KEYPAD:
        return None
    return lambda texts, _: keypad.screen(texts, pad_id, user_id, panel)


def _panel_name(user_id: int, panel: PadPanel) -> str | None:
    if not panel.page or not (panel.ephemeral_id or panel.posting):
        return None
    return f"{PANEL}{user_id}:{panel.ephemeral_id}:{panel.posting}"


def prompt_name(user_id: int, serial: int) -> str:
    return f"prompt:{user_id}:{serial}"


def _withdraw_new_reminder(tx: Tx, pad_id: int) -> None:
    """Messages are posted in the order queued, so it must be queued again after the new sheet."""
    for slot in slots.live(tx, Kind.PAD, pad_id):
        if slot.name == "reminder" and slot.message_id is None and slot.stale_at == tx.now:
            slots.change(tx, slot, slot.wanted, Urgency.NOTICE, Lifecycle.DELETE, keep=False)


def _scoring_changes(pad: ScorePad) -> int:
    harmless = ("claimed", "unclaimed", "dealer", "disagreed")
    return sum(change.what not in harmless for change in pad.changes)
