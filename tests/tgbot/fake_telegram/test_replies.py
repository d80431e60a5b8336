"""ForceReply, and what the bot learns from a reply."""

import pytest
from telegram import ForceReply
from telegram.error import BadRequest


@pytest.mark.parametrize("where", ["private", "group", "general", "topic"])
async def test_a_reply_carries_the_prompt(bot, telegram, group, forum, sari, where):
    telegram.say(sari, telegram.private(sari), "/start")
    chat = {"private": telegram.private(sari), "group": group}.get(where, forum)
    thread = 7 if where == "topic" else None
    markup = ForceReply(selective=True, input_field_placeholder="Points")
    sent = await bot.send_message(chat.id, "Score?", message_thread_id=thread, reply_markup=markup)
    prompt = telegram.seen_by(sari, chat, thread)[-1]
    assert (prompt.force_reply, sent.reply_markup) == (True, None)

    telegram.say(sari, chat, "12", reply_to=prompt)
    reply = (await bot.get_updates())[-1].message
    replied = reply.reply_to_message
    assert (replied.id, replied.text, replied.from_user.id) == (sent.id, "Score?", bot.id)
    assert bool(reply.is_topic_message) == (where == "topic")


async def test_a_prompt_is_neither_edited_nor_made_by_editing(bot, group, board):
    sent = await bot.send_message(group.id, "Score?", reply_markup=ForceReply())
    with pytest.raises(BadRequest, match="can't be edited"):
        await sent.edit_text("Points?")
    with pytest.raises(BadRequest, match="keyboard expected"):
        await bot.edit_message_text("Score?", group.id, board.id, reply_markup=ForceReply())
    assert not board.force_reply


@pytest.mark.parametrize(
    ("name", "value"),
    [("input_field_placeholder", ""), ("input_field_placeholder", "x" * 65), ("selectiv", True)],
)
async def test_a_faulty_prompt_is_refused_by_name(api, group, name, value):
    markup = {"force_reply": True, name: value}
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="?", reply_markup=markup)
    assert f"reply_markup.{name}" in refusal
