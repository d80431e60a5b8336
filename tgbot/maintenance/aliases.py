"""The name that a forgotten person goes by. It is chosen once for each chat."""

from tgbot.people import preferences
from tgbot.store import history
from tgbot.store import preferences as stored_preferences
from tgbot.store.database import Tx
from tgbot.store.models import Kind
from tgbot.texts import DEFAULT_LANGUAGE, Texts


def alias_for(tx: Tx, user_id: int, chat_id: int, host_id: int | None = None) -> str:
    """It is kept in the person's record, so work that is taken up again uses the same one.

    With no chat there is no count, and each game or sheet numbers its own aliases.
    """
    if not chat_id:
        return _former_player(_language_of(tx, host_id) if host_id else None)
    chat_id = preferences.current_id(tx, chat_id)
    stored_preferences.lock(tx, Kind.PERSON, user_id)
    with preferences.person(tx, user_id) as person:
        chosen = {preferences.current_id(tx, each): alias for each, alias in person.aliases.items()}
        if chat_id not in chosen:
            chosen[chat_id] = person.aliases[chat_id] = _next_alias(tx, chat_id)
    return chosen[chat_id]


def _next_alias(tx: Tx, chat_id: int) -> str:
    stored_preferences.lock(tx, Kind.CHAT, chat_id)
    with preferences.chat(tx, chat_id) as chat:
        words = _former_player(chat.language)
        while True:
            chat.aliases_given += 1
            alias = words if chat.aliases_given == 1 else f"{words} ({chat.aliases_given})"
            # The count leaves out aliases that were imported, or given by an earlier release.
            if not history.has_player_called(tx, chat_id, alias):
                return alias


def _language_of(tx: Tx, user_id: int) -> str | None:
    with preferences.person(tx, user_id) as person, preferences.chat(tx, user_id) as private:
        return person.language or private.language


def _former_player(language: str | None) -> str:
    texts = Texts(DEFAULT_LANGUAGE, bot="").for_language(language or DEFAULT_LANGUAGE)
    return texts.plain("former-player")
