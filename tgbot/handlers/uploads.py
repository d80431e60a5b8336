"""A spreadsheet sent to the bot."""

import asyncio

from telegram import Document, Update
from telegram.error import TelegramError

from scorekeeper.grid import MAX_BYTES
from scorekeeper.importing import Import, read_file
from scorekeeper.problems import Problem
from tgbot.handlers.desk import Desk, address_of, author_of
from tgbot.handlers.scoring import is_for_the_bot
from tgbot.scoring import shelf
from tgbot.screens.scoring import notices
from tgbot.screens.scoring.labels import refusal_text
from tgbot.store import slots

_DOWNLOAD_SECONDS = 20


async def on_document(desk: Desk, update: Update) -> None:
    message = update.message
    assert message and message.document
    document, where, actor = message.document, address_of(message), author_of(message, desk.words)
    if not is_for_the_bot(desk, message) or message.animation:
        await desk.handle(update, lambda tx: None)
        return
    try:
        read = await _read(desk, document)
    except Problem as problem:
        screen = notices.send_a_file(desk.words, actor, refusal_text(desk.words, problem))
        await desk.handle(update, lambda tx: slots.reply(tx, where, "import", screen))
        return
    name = document.file_name or ""
    await desk.handle(update, lambda tx: shelf.preview(tx, where, actor, name, read))


async def _read(desk: Desk, document: Document) -> Import:
    if (document.file_size or 0) > MAX_BYTES:
        raise Problem("file-too-big", megabytes=MAX_BYTES // 2**20)
    try:
        file = await desk.bot.get_file(document.file_id)
        data = await file.download_as_bytearray(read_timeout=_DOWNLOAD_SECONDS)
    except TelegramError:
        raise Problem("file-not-fetched") from None
    return await asyncio.to_thread(read_file, bytes(data))
