"""What owns messages: games, score pads, and notices that a document was set aside."""

from tgbot.chat.outgoing import game_display, game_messages, messages, pad_messages
from tgbot.chat.outgoing.messages import MessageSpec
from tgbot.chat.screens.screen import Screen
from tgbot.games.storage import GAMES, GameSaved
from tgbot.scorepads.storage import PADS, PadSaved
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.documents import SetAside
from tgbot.store.erasing import Erased
from tgbot.store.models import Kind
from tgbot.store.slot import Address, Urgency

_NOTICE = "set-aside"


def on_event(tx: Tx, event: object) -> None:
    """The chat's listener, which keeps the slots in step with what is saved."""
    match event:
        case GameSaved(game, events):
            game_display.follow(tx, game, events)
        case PadSaved(pad):
            pad_messages.on_saved(tx, pad)
        case SetAside():
            _tell_of(tx, event)
        case Erased(kind, key):
            messages.want(tx, kind, key, {})


def wanted(tx: Tx, kind: str, owner: int) -> dict[str, MessageSpec]:
    if kind == Kind.GAME:
        game = GAMES.get(tx, owner)
        return game_messages.wanted_by(tx, game, game_display.load(tx, owner)) if game else {}
    if kind == Kind.PAD:
        pad = PADS.get(tx, owner)
        return pad_messages.wanted_by(tx, pad, pad_messages.load_display(tx, owner)) if pad else {}
    return {key: _notice(owner, key) for key in (f"{_NOTICE}-{each}" for each in Kind)}


def _tell_of(tx: Tx, event: SetAside) -> None:
    shown = slots.live(tx, event.kind, event.key)
    for slot in shown:
        if slot.name.startswith("sheet:"):  # it may be all that the players have of their scores
            slots.keep(tx, slot)
    messages.want(tx, event.kind, event.key, {})
    if event.kind is not Kind.GAME or event.open_thread is not None:  # nobody misses a closed game
        own_chat = [Address(event.chat_id, event.open_thread or None)]
        for where in own_chat if event.chat_id else {slot.address for slot in shown}:
            slots.request(tx, _NOTICE, where.chat_id, where, f"{_NOTICE}-{event.kind}")


def _notice(chat_id: int, key: str) -> MessageSpec:
    """It is worded when it is sent, as the chat's language may be what was set aside."""
    return MessageSpec(Address(chat_id), 0, Urgency.REPLY, lambda texts, _: Screen(texts.html(key)))
