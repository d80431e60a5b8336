"""Showing someone their panel for a score pad, as an ephemeral message where that works."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from tgbot.chat.display.pad import PadDisplay, PadPanel
from tgbot.chat.handlers import placeholder
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.outgoing import ephemeral
from tgbot.chat.outgoing.calls import CallResult
from tgbot.chat.outgoing.pad_messages import PANEL, changing_display
from tgbot.chat.screens.screen import Screen
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.database import StoreError, Tx
from tgbot.store.slot import Address

_MOST_UNANSWERED = 3  # their app may not show ephemeral messages


@contextmanager
def showing(request: Request, pad: ScorePad) -> Iterator[tuple[PadDisplay, PadPanel]]:
    """Change the actor's panel. Unless they tapped on it, it then opens at the chat's bottom."""
    with changing_display(request.tx, pad) as display:
        panel = display.panel_of(request.actor)
        on_it = _is_on(request, panel)
        display.prompts.pop(request.actor.id, None)
        yield display, panel
        if on_it:
            panel.unanswered = 0
        elif panel.page:
            _open(request, pad, display, panel)


def _is_on(request: Request, panel: PadPanel) -> bool:
    if not (request.query and panel.page):
        return False
    if (ephemeral_id := ephemeral.id_of(request.tapped)) is not None:
        return ephemeral_id == panel.ephemeral_id
    slot = slots.showing(request.tx, request.where.chat_id, request.tapped.message_id)
    return slot is not None and slot.name.startswith(f"{PANEL}{request.actor.id}:")


def _open(request: Request, pad: ScorePad, display: PadDisplay, panel: PadPanel) -> None:
    context, tx, user_id = request.context, request.tx, request.actor.id
    possible = request.query and not request.private and placeholder.can_be_sent(tx)
    # A placeholder goes out past the queue, where it would hold up a game that shares its budget.
    free = not context.budget.is_shared(pad.chat_id, tx.now)
    if possible and free and panel.unanswered < _MOST_UNANSWERED:
        if context.budget.allows_placeholder(pad.chat_id, user_id, tx.now):
            panel.unanswered += 1
            to = Address(pad.chat_id, pad.thread_id, user_id)
            screen = Screen(request.texts.html("panel-coming"))
            request.before_answer = partial(_open_ephemeral, context, pad.id, to, screen)
            return
        if panel.ephemeral_id:
            return
    panel.ephemeral_id, panel.posting = None, display.revision


async def _open_ephemeral(
    context: BotContext, pad_id: int, to: Address, screen: Screen, query_id: str
) -> None:
    result = await placeholder.send(context, to, query_id, screen)
    with suppress(StoreError):
        await context.store.run(_record, context, pad_id, to, result)


def _record(tx: Tx, context: BotContext, pad_id: int, to: Address, result: CallResult) -> None:
    placeholder.count_against_limits(tx, context, to, result)
    if (pad := PADS.get(tx, pad_id)) and pad.in_view:
        with changing_display(tx, pad) as display:
            if (panel := display.panels.get(to.receiver_id or 0)) and panel.page:
                panel.ephemeral_id = result.message_id
                panel.posting = None if result.message_id else display.revision
                return
    slots.discard(tx, to, result.message_id)
