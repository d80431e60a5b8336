"""A spreadsheet sent to the bot."""

import asyncio

from telegram import Document, Update
from telegram.error import TelegramError

from scorekeeper.grid import MAX_BYTES
from scorekeeper.importing import Import, read_file
from scorekeeper.problems import Problem
from scorekeeper.reader import read_in_child
from tgbot.handlers.desk import Desk
from tgbot.handlers.scoring import is_for_the_bot
from tgbot.handlers.visit import Visit
from tgbot.scoring import shelf
from tgbot.screens.scoring import notices
from tgbot.screens.scoring.labels import refusal_text

# With the wait for a reader and the reading, an upload takes at most 47 seconds.
DOWNLOAD_SECONDS = 12


async def on_document(desk: Desk, update: Update) -> None:
    message = update.message
    assert message and message.document
    document = message.document
    if not is_for_the_bot(desk, message) or message.animation:
        await desk.ignore(update)
        return
    try:
        read: Import | Problem = await _read(desk, document)
    except Problem as problem:
        read = problem

    def work(visit: Visit) -> None:
        words = visit.chat_words
        if isinstance(read, Problem):
            visit.reply(
                "import", notices.send_a_file(words, visit.actor, refusal_text(words, read))
            )
        else:
            shelf.preview(visit.tx, visit.where, visit.actor, document.file_name or "", read)

    await desk.handle(update, work)


async def _read(desk: Desk, document: Document) -> Import:
    if (document.file_size or 0) > MAX_BYTES:
        raise Problem("file-too-big", megabytes=MAX_BYTES // 2**20)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            file = await desk.bot.get_file(document.file_id)
            data = await file.download_as_bytearray(read_timeout=DOWNLOAD_SECONDS)
    except (TelegramError, TimeoutError):
        raise Problem("file-not-fetched") from None
    return await read_in_child(read_file, bytes(data))
