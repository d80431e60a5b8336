"""People and the bot coming and going, a group's talk, and groups that change their id."""

from telegram import Chat, ChatMember, Update

from tgbot.chat.handlers.commands import greet
from tgbot.chat.handlers.context import BotContext, Request, address_of
from tgbot.chat.outgoing import failures, game_display
from tgbot.games import seating, service
from tgbot.games.storage import GAMES
from tgbot.people import preferences
from tgbot.people.actions import Actor
from tgbot.store import preferences as stored_preferences
from tgbot.store import slots
from tgbot.store.database import Tx

_OUT = (ChatMember.LEFT, ChatMember.BANNED)


async def bot_status_changed(context: BotContext, update: Update) -> None:
    change = update.my_chat_member
    assert change
    chat, is_out = change.chat, change.new_chat_member.status in _OUT

    def note(tx: Tx) -> None:
        if chat.type == Chat.PRIVATE:
            if stored_preferences.is_known(tx, chat.id):
                with preferences.person(tx, chat.id) as person:
                    person.reachable = not is_out
        elif is_out:
            failures.shut_out_of(tx, chat.id)
            with preferences.chat(tx, chat.id) as remembered:
                remembered.greeted_at = 0
        if not is_out:
            slots.try_again(tx, chat.id)

    def arrive(request: Request) -> None:
        note(request.tx)
        greet(request)

    added = change.old_chat_member.status in _OUT and not is_out
    if added and chat.type in (Chat.GROUP, Chat.SUPERGROUP):
        await context.run_for_user(update, arrive)
    else:
        await context.run_once(update, note)


async def may_write(context: BotContext, update: Update) -> None:
    """Someone has agreed in the Mini App. Any request from them in private records that."""
    await context.run_for_user(
        update, lambda request: slots.try_again(request.tx, request.actor.id)
    )


async def talk(context: BotContext, update: Update) -> None:
    """What a group says among itself only pushes the board up the chat."""
    assert update.message
    where = address_of(update.message)
    await context.run_once(
        update, lambda tx: game_display.talk_heard(tx, where.chat_id, where.thread_id)
    )


async def service_message(context: BotContext, update: Update) -> None:
    message = update.message
    assert message
    chat_id = message.chat.id

    def note(tx: Tx) -> None:
        if message.migrate_to_chat_id:
            failures.move_to_supergroup(tx, chat_id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            failures.move_to_supergroup(tx, message.migrate_from_chat_id, chat_id)
        elif message.forum_topic_reopened:
            slots.try_again(tx, chat_id)
        elif leaver := message.left_chat_member:
            with preferences.chat(tx, chat_id) as chat:
                chat.to_tell.pop(leaver.id, None)
            for game in GAMES.open_in(tx, chat_id):
                if game.table.player(leaver.id):
                    actor = Actor(leaver.id, leaver.first_name)
                    service.execute(tx, actor, game.table.id, seating.Leave())
                else:
                    with game_display.editing(tx, game) as display:
                        display.panels.pop(leaver.id, None)
            preferences.note_leaving(tx, leaver.id, chat_id)

    if any(user.id == context.bot.id for user in message.new_chat_members):
        await context.run_for_user(update, greet)
    else:
        await context.run_once(update, note)
