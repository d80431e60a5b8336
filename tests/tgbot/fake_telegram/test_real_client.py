"""The fake Telegram and python-telegram-bot understand each other."""

import pytest
from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
)
from telegram.error import ChatMigrated, InvalidToken, RetryAfter

from tgbot.fake_telegram import Button


async def test_a_message_is_sent_pressed_and_answered(bot, telegram, group, sari):
    await bot.send_message(
        group.id,
        f'<a href="tg://user?id={sari.id}">Sari</a>, <tg-time unix="5" format="r">now</tg-time>',
        parse_mode="HTML",
        link_preview_options=LinkPreviewOptions(is_disabled=True),
        disable_notification=True,
        reply_markup=InlineKeyboardMarkup.from_button(
            InlineKeyboardButton("Join", callback_data="1", style="success")
        ),
    )
    [message] = telegram.seen_by(sari, group)
    assert (message.text, message.mentions) == ("Sari, now", [sari.id])
    assert message.keyboard == [[Button("Join", data="1", style="success")]]

    press = telegram.press(sari, message, "Join")
    [update] = await bot.get_updates(timeout=5)
    assert update.effective_user.language_code == "id"
    await update.callback_query.answer("Welcome")
    assert (press.answered, press.toast, press.alert) == (True, "Welcome", None)


async def test_text_that_looks_like_json_stays_text(bot, telegram, group):
    await bot.send_message(group.id, "[1]")
    assert telegram.calls[-1].params == {"chat_id": group.id, "text": "[1]"}


async def test_an_ephemeral_is_sent_and_edited(bot, telegram, group, board, sari):
    press = telegram.press(sari, board, "My hand")
    private = {"receiver_user_id": sari.id, "callback_query_id": press.id}
    sent = await bot.send_message(
        group.id, "…", api_kwargs={"ephemeral_message_parameters": private}
    )
    assert (sent.message_id, sent.api_kwargs["receiver_user"]["id"]) == (0, sari.id)
    address = {
        "chat_id": group.id,
        "receiver_user_id": sari.id,
        "ephemeral_message_id": sent.api_kwargs["ephemeral_message_id"],
    }
    await bot.do_api_request("editEphemeralMessageText", address | {"text": "R7"})
    assert telegram.seen_by(sari, group)[-1].text == "R7"


async def test_every_change_of_the_bots_standing_parses(bot, telegram, group, sari):
    telegram.mute_bot(group)
    telegram.mute_bot(group, muted=False)
    telegram.add_bot(group, by=sari, admin=True)
    telegram.kick_bot(group, by=sari)
    statuses = [each.my_chat_member.new_chat_member.status for each in await bot.get_updates()]
    assert statuses == ["restricted", "member", "administrator", "kicked"]


async def test_members_have_their_rank(bot, telegram, sari, budi):
    minh, tuan = telegram.add_user("Minh"), telegram.add_user("Tuan")
    group = telegram.add_group("Four", [minh, tuan], admins=[sari, budi])
    telegram.add_bot(group, by=sari)
    telegram.leave(tuan, group)
    members = [await bot.get_chat_member(group.id, each.id) for each in (sari, budi, minh, tuan)]
    assert [each.status for each in members] == ["creator", "administrator", "member", "left"]
    assert (await bot.get_updates())[-1].message.left_chat_member.id == tuan.id


async def test_topics_parse(bot, telegram, sari):
    forum = telegram.add_group("Forum", [sari], forum=True)
    telegram.add_bot(forum, by=sari)
    telegram.say(sari, forum, "/uno@unotable_bot", thread=7)
    telegram.close_topic(forum, 7)
    *_, said, closed = [each.message for each in await bot.get_updates()]
    assert (said.is_topic_message, said.message_thread_id) == (True, 7)
    assert closed.forum_topic_closed is not None


async def test_command_menus_are_kept_by_scope_and_language(bot, telegram):
    await bot.set_my_commands(
        [BotCommand("uno", "Main")], scope=BotCommandScopeAllGroupChats(), language_code="id"
    )
    assert telegram.commands == {("all_group_chats", "id"): {"uno": "Main"}}


async def test_migration_is_announced_twice_and_names_the_new_chat(bot, telegram, sari):
    old = telegram.add_group("Small", [sari], supergroup=False)
    telegram.add_bot(old, by=sari)
    new = telegram.migrate(old)
    *_, left, arrived = [each.message for each in await bot.get_updates()]
    assert (left.migrate_to_chat_id, arrived.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(ChatMigrated) as refusal:
        await bot.send_message(old.id, "Hello")
    assert refusal.value.new_chat_id == new.id


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
async def test_a_flood_is_told_to_wait(bot, group):
    for _ in range(20):
        await bot.send_message(group.id, "Hello")
    with pytest.raises(RetryAfter, match="45"):
        await bot.send_message(group.id, "Hello")


async def test_a_wrong_token_is_refused(url):
    with pytest.raises(InvalidToken):
        async with Bot("1:wrong", base_url=f"{url}/bot"):
            pass
