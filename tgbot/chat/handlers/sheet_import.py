"""A spreadsheet sent to the bot."""

import asyncio

from telegram import Document, Update
from telegram.error import TelegramError

from scorekeeper.files.child_process import read_in_child
from scorekeeper.files.importing import Import, read_file
from scorekeeper.files.read import MAX_BYTES
from scorekeeper.problems import Problem
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.handlers.score_text import is_for_the_bot
from tgbot.chat.screens.scorepad import notices
from tgbot.phrases.sheets import problem_text
from tgbot.scorepads import importing

# With the wait for a reader and the reading, an upload takes at most 47 seconds.
DOWNLOAD_SECONDS = 12


async def on_document(context: BotContext, update: Update) -> None:
    message = update.message
    assert message and message.document
    document = message.document
    if not is_for_the_bot(context, message) or message.animation:
        await context.ignore(update)
        return
    try:
        read: Import | Problem = await _read(context, document)
    except Problem as problem:
        read = problem

    def work(request: Request) -> None:
        actor, texts = request.actor, request.chat_texts
        if isinstance(read, Problem):
            request.reply("import", notices.send_a_file(texts, actor, problem_text(texts, read)))
        else:
            importing.preview_import(
                request.tx, actor, request.venue, document.file_name or "", read
            )

    await context.run_for_user(update, work)


async def _read(context: BotContext, document: Document) -> Import:
    if (document.file_size or 0) > MAX_BYTES:
        raise Problem("file-too-big", megabytes=MAX_BYTES // 2**20)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            file = await context.bot.get_file(document.file_id)
            data = await file.download_as_bytearray(read_timeout=DOWNLOAD_SECONDS)
    except (TelegramError, TimeoutError):
        raise Problem("file-not-fetched") from None
    return await read_in_child(read_file, bytes(data))
