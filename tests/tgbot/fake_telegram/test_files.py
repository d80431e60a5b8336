"""Photos and documents, in both directions, through python-telegram-bot."""

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, NetworkError

from tgbot.fake_telegram import Document
from tgbot.fake_telegram.files import DOWNLOAD_LIMIT, PHOTO_LIMIT, UPLOAD_LIMIT

SHEET = "Tuấn,Sari\r\n12,0\r\n".encode()


async def test_a_photo_arrives_in_its_topic_with_caption_and_buttons(
    bot, telegram, forum, sari, png
):
    sent = await bot.send_photo(
        forum.id,
        png(40, 30),
        caption="<b>Race</b>\nso far",
        parse_mode="HTML",
        message_thread_id=7,
        reply_markup=InlineKeyboardMarkup.from_button(
            InlineKeyboardButton("More", callback_data="1")
        ),
    )
    assert (sent.text, sent.caption_html) == (None, "<b>Race</b>\nso far")
    assert (sent.photo[-1].width, sent.photo[-1].height) == (40, 30)
    message = telegram.seen_by(sari, forum, 7)[-1]
    assert (message.photo, message.document, message.text) == (png(40, 30), None, "Race\nso far")
    assert message.button("More").data == "1"


async def test_a_document_keeps_its_name_and_bytes(bot, telegram, group, sari):
    sent = await bot.send_document(group.id, SHEET, filename="điểm số.csv", caption="12")
    assert (sent.document.file_name, sent.document.mime_type) == ("điểm số.csv", "text/csv")
    [message] = telegram.seen_by(sari, group)
    assert (message.document, message.text) == (Document("điểm số.csv", SHEET), "12")


async def test_a_caption_holds_1024_characters_after_parsing(bot, group):
    await bot.send_document(group.id, SHEET, caption=f"<b>{'x' * 1024}</b>", parse_mode="HTML")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_document(group.id, SHEET, caption="x" * 1025)


async def test_unfit_photos_are_refused(bot, telegram, group, sari, png):
    for photo, reason in [
        (b"", "non-empty"),
        (SHEET, "image_process_failed"),
        (png(400, 400)[:100], "image_process_failed"),
        (png(210, 10), "photo_invalid_dimensions"),
        (png(9500, 501), "photo_invalid_dimensions"),
        (bytes(PHOTO_LIMIT + 1), "too big for a photo"),
    ]:
        with pytest.raises(BadRequest, match=f"(?i){reason}"):
            await bot.send_photo(group.id, photo)
    assert telegram.seen_by(sari, group) == []


async def test_a_document_over_50_mb_is_refused(bot, group):
    with pytest.raises(NetworkError, match="Too Large"):
        await bot.send_document(group.id, bytes(UPLOAD_LIMIT + 1))


async def test_an_upload_with_an_unknown_parameter_is_refused(bot, group):
    with pytest.raises(BadRequest, match="parameter captoin"):
        await bot.send_document(group.id, SHEET, api_kwargs={"captoin": "Scores"})


async def test_files_spend_the_flood_budget_and_have_no_text_to_edit(bot, telegram, group, png):
    sent = [await bot.send_photo(group.id, png(9, 9)) for _ in range(4)]
    sent.append(await bot.send_document(group.id, SHEET))
    await bot.send_message(group.id, "Hello")
    assert telegram.calls[-1].flood_wait
    for message in sent[-2:]:
        with pytest.raises(BadRequest, match="no text in the message to edit"):
            await message.edit_text("Other")


async def test_the_bot_downloads_what_a_user_uploads(bot, telegram, sari):
    telegram.upload(sari, telegram.private(sari), "scores.csv", SHEET, caption="Friday")
    [message] = [each.message for each in await bot.get_updates()]
    assert (message.text, message.caption, message.document.file_size) == (
        None,
        "Friday",
        len(SHEET),
    )
    file = await message.document.get_file()
    assert await file.download_as_bytearray() == SHEET


async def test_privacy_mode_hides_a_file_unless_it_replies_to_the_bot(
    bot, telegram, group, board, sari
):
    telegram.upload(sari, group, "bare.csv", SHEET)
    telegram.upload(sari, group, "captioned.csv", SHEET, caption="/import@unotable_bot")
    telegram.upload(sari, group, "reply.csv", SHEET, reply_to=board)
    assert [each.message.document.file_name for each in await bot.get_updates()] == ["reply.csv"]


async def test_only_known_files_of_up_to_20_mb_can_be_fetched(bot, api, telegram, sari):
    for size in (DOWNLOAD_LIMIT, DOWNLOAD_LIMIT + 1):
        telegram.upload(sari, telegram.private(sari), "big.csv", bytes(size))
    fits, too_big = [each.message.document for each in await bot.get_updates()]
    assert (await fits.get_file()).file_size == DOWNLOAD_LIMIT
    assert "file is too big" in await api.refusal("getFile", file_id=too_big.file_id)
    assert "invalid file_id" in await api.refusal("getFile", file_id="nothing")


async def test_a_download_needs_the_token_and_can_be_made_to_fail(bot, api, telegram, group):
    file = await (await bot.send_document(group.id, SHEET)).document.get_file()
    async with api.session.get(file.file_path.replace(telegram.token, "1:wrong")) as response:
        assert response.status == 404
    telegram.fail("download", 502, "Bad Gateway")
    with pytest.raises(NetworkError, match="Bad Gateway"):
        await file.download_as_bytearray()
