"""Putting back a document that was set aside, once it can be read."""

import json

from tgbot.games import service, timers
from tgbot.games import storage as game_storage
from tgbot.games.game import Game
from tgbot.games.table import Phase
from tgbot.maintenance import forget
from tgbot.people import preferences
from tgbot.people.preferences import Chat, Person
from tgbot.scorepads import forgetting as pad_forgetting
from tgbot.scorepads import service as pad_service
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.model import ScorePad
from tgbot.store import aside, documents
from tgbot.store.aside import Aside
from tgbot.store.database import Tx
from tgbot.store.format_1 import games as format_1
from tgbot.store.models import Kind


class CannotPutBack(Exception):
    """Nothing was changed."""


def put_back(tx: Tx, kept: Aside, repaired: bytes | None = None) -> None:
    document = kept.document if repaired is None else repaired
    try:
        found = documents.decoded(lambda: _decode(tx, kept, document))
    except documents.Unreadable as error:
        raise CannotPutBack(f"it cannot be read: {error}") from None
    match found:
        case Game():
            _put_game_back(tx, kept, found)
        case ScorePad():
            pad_service.put_back(tx, found, kept.columns["scored"])
            for user_id, alias in kept.forgotten.items():
                pad_forgetting.forget(tx, found, user_id, alias)
        case Chat():
            with preferences.chat(tx, kept.chat_id) as chat:
                found.aliases_given = max(found.aliases_given, chat.aliases_given)
                _overwrite(chat, found)
                for user_id in kept.forgotten:
                    chat.forget(user_id)
        case Person():
            with preferences.person(tx, kept.key) as person:
                found.chats = list(dict.fromkeys(found.chats + person.chats))
                found.aliases |= person.aliases
                _overwrite(person, found)
    aside.remove(tx, kept)


def _decode(tx: Tx, kept: Aside, document: bytes) -> Game | ScorePad | Chat | Person:
    row = documents.Row(kept.key, kept.chat_id, kept.columns.get("format", 0), document)
    match kept.kind:
        case Kind.GAME if row.format == 1:
            old = json.loads(document)
            pad = pad_storage.PADS.get(tx, int(old.get("record") or 0))
            converted, _ = format_1.split(old, pad.sheet.model_dump() if pad else None)
            return game_storage.decode(row._replace(document=json.dumps(converted)))
        case Kind.GAME:
            return game_storage.decode(row)
        case Kind.PAD:
            return pad_storage.decode(row)
        case Kind.CHAT:
            return Chat.model_validate_json(document)
        case Kind.PERSON:
            return Person.model_validate_json(document)


def _put_game_back(tx: Tx, kept: Aside, game: Game) -> None:
    is_open = game.table.phase is not Phase.CLOSED
    if is_open and game_storage.GAMES.open_at(tx, kept.chat_id, game.table.venue.thread_id):
        raise CannotPutBack("another game is open in its chat. Try again once that has closed")
    game.delay(kept.columns["delay"] + tx.now - kept.set_aside_at)
    timers.pause(game, tx.now)  # nobody is expecting a turn
    service.reopen(tx, game, kept.chat_id)
    for user_id, alias in kept.forgotten.items():
        forget.forget_in_game(tx, game, user_id, alias)


def _overwrite(current: Chat | Person, found: Chat | Person) -> None:
    for field, value in found:
        setattr(current, field, value)
