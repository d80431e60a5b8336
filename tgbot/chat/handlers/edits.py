"""A message that was edited. It corrects its round, or its sender is told that it does not."""

from telegram import Update

from tgbot.chat.handlers import score_commands, score_text
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.people.actions import Refusal
from tgbot.scorepads import typed_rounds
from tgbot.scorepads.storage import PADS


async def on_edit(context: BotContext, update: Update, command: str | None, text: str) -> None:
    assert update.edited_message
    if command in score_commands.COMMANDS or (
        command is None and score_text.is_for_the_bot(context, update.edited_message)
    ):
        await context.on_message(update, lambda request: _respond(request, command, text))
    else:
        await context.ignore(update)


def _respond(request: Request, command: str | None, text: str) -> None:
    pad = PADS.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    if pad and command == "fix":
        score_commands.fix(request, pad, text)
    elif command in (None, "round") and score_text.edited(request, text):
        return
    elif command or (pad and typed_rounds.concerns_scores(pad.sheet, text)):
        raise Refusal("edit-ignored")
