"""The language in which someone sees the app, and what is stored of them when they use it."""

from tgbot.miniapp.launch import User
from tgbot.people import preferences
from tgbot.store.database import Tx
from tgbot.texts import DEFAULT_LANGUAGE, app_language, languages


def language_for(tx: Tx, user: User, chat_id: int = 0) -> str:
    """Many leave their Telegram in English, so a group's language comes before only that one."""
    with preferences.person(tx, user.id) as person:
        in_order = [person.language]
    if (of_telegram := app_language(user.language_code)) != DEFAULT_LANGUAGE:
        in_order.append(of_telegram)
    if chat_id < 0:
        with preferences.chat(tx, chat_id) as group:
            in_order.append(group.language)
    return next((code for code in in_order if code and code in languages()), DEFAULT_LANGUAGE)


def choose_language(tx: Tx, user: User, language: str) -> None:
    with preferences.person(tx, user.id) as person:
        person.language = language if language in languages() else None


def remember(tx: Tx, user: User, chat_id: int) -> None:
    """What the chat needs in order to take over, and /forgetme in order to find them."""
    chat_id = chat_id or user.id
    with preferences.person(tx, user.id) as person:
        person.reachable |= user.allows_write_to_pm
        person.app_language = app_language(user.language_code) or person.app_language
        if chat_id not in person.chats:
            person.chats.append(chat_id)
            person.by_link_only.add(chat_id)
    if chat_id > 0:
        with preferences.chat(tx, user.id) as private:
            private.language = language_for(tx, user)
