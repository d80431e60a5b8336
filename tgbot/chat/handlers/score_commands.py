"""The scorekeeper's commands, and replies to its messages."""

import re
from collections.abc import Callable

from telegram import Message, Update

from scorekeeper.parsing.round import names_someone
from scorekeeper.problems import Problem
from tgbot.chat.handlers.commands import name_the_mix, show_hand_or_welcome, split_command
from tgbot.chat.handlers.context import BotContext
from tgbot.chat.handlers.request import Request
from tgbot.chat.outgoing.pad_messages import prompt_name
from tgbot.chat.screens.scorepad import history, notices
from tgbot.chat.screens.scorepad.widgets import refusal_text
from tgbot.chat.screens.screen import Screen, lines
from tgbot.people.actions import Refusal
from tgbot.scorepads import lifecycle, prompts, rounds, service
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Listing, PromptKind, ScorePad
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.models import Kind

COMMANDS = ("score", "round", "draw", "fix", "undo", "timer", "history", "stats", "import")

_ASKS = {
    "round": PromptKind.ROUND,
    "draw": PromptKind.DRAWS,
    "fix": PromptKind.ROUND,
    "timer": PromptKind.TIMER,
}
_USUAL_TIMER = 180


async def on_command(context: BotContext, update: Update) -> None:
    await _on_message(context, update, lambda typing: typing.command(*split_command(update)))


async def on_text(context: BotContext, update: Update) -> None:
    message = update.message
    assert message
    if is_for_the_bot(context, message):
        await _on_message(context, update, lambda typing: typing.text(message))
    else:
        await context.ignore(update)


def is_for_the_bot(context: BotContext, message: Message) -> bool:
    """A bot that is an admin hears all of a group's talk, and must keep out of it."""
    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == context.bot.id
    return message.chat.id > 0 or bool(to_us)


async def _on_message(
    context: BotContext, update: Update, act: Callable[["_Typing"], None]
) -> None:
    def work(request: Request) -> None:
        try:
            act(_Typing(request))
        except (Refusal, Problem) as refusal:
            said = refusal_text(request.chat_texts, refusal)
            request.reply(f"refusal:{request.actor.id}", Screen(lines(said)))

    await context.run_for_user(update, work)


class _Typing:
    def __init__(self, request: Request) -> None:
        self.request, self.tx, self.where = request, request.tx, request.where
        self.actor, self.texts = request.actor, request.chat_texts

    def command(self, command: str, text: str) -> None:
        tx, texts, where = self.tx, self.texts, self.where
        match command:
            case "score":
                lifecycle.keep_score(tx, where, self.actor, text)
            case "history":
                self.request.reply(command, history.history(texts, self._listings(), 0))
            case "stats":
                self.request.reply(command, history.stats(texts, self._listings(), "all"))
            case "import":
                self.request.reply(command, notices.send_a_file(texts, self.actor))
            case _:
                self._write(command, text)

    def text(self, message: Message) -> None:
        """A reply to the bot, or anything in a private chat."""
        tx, chat_id, text = self.tx, self.where.chat_id, message.text or ""
        replied = message.reply_to_message
        slot = slots.showing(tx, chat_id, replied.message_id) if replied else None
        if (slot.name.startswith("question:mix") if slot else self.request.private) and (
            name_the_mix(self.request, text)
        ):
            return
        if slot and slot.kind != Kind.PAD:
            return
        pad = PADS.get(tx, slot.owner) if slot else self._pad_that_asked() or self._open_pad()
        if not pad or not pad.in_view:
            if chat_id > 0:
                show_hand_or_welcome(self.request)
            return
        named = {prompt_name(user, prompt.serial): user for user, prompt in pad.prompts.items()}
        prompt = pad.prompts.pop(named.get(slot.name if slot else "", self.actor.id), None)
        if prompt or slot or chat_id > 0 or names_someone(text, pad.sheet.seats):
            w = self._writer(pad)
            self._answer(
                w,
                prompt.ask if prompt else prompts.usual_ask(pad),
                text,
                prompt.about if prompt else "",
            )

    def _write(self, command: str, text: str) -> None:
        if not (pad := self._open_pad()):
            raise Refusal("no-sheet")
        w = self._writer(pad)
        pad.prompts.pop(self.actor.id, None)
        if command == "undo":
            rounds.undo(w)
        elif command == "fix":
            number, text = [*re.split(r"[\s:.;,]+", text, maxsplit=1), ""][:2]
            rounds.correct(w, number)
        elif command == "timer" and not text:
            text = f"{pad.round_seconds or _USUAL_TIMER} s"

        if text and command != "undo":
            self._answer(w, _ASKS[command], text)
            return
        if command in ("round", "draw"):
            prompts.prompt(w, _ASKS[command])
        else:
            pad.posting += 1
        service.save(self.tx, pad)

    def _answer(self, w: PadEdit, ask: PromptKind, text: str, about: str = "") -> None:
        """Whatever cannot be read is asked for again."""
        attempt = PadEdit(w.pad.trial_copy(), w.actor, w.now)
        try:
            complaints = prompts.answer(attempt, ask, about, text)
            w = attempt
            # The typed message has pushed ours up the chat.
            w.pad.posting += 1
            w.pad.menu_posting += 1
        except Problem as problem:
            complaints = [("", problem)]
        if complaints:
            told = [refusal_text(self.texts, problem, whose) for whose, problem in complaints]
            prompts.prompt(w, ask, about, told)
        service.save(self.tx, w.pad)

    def _writer(self, pad: ScorePad) -> PadEdit:
        w = PadEdit(pad, self.actor, self.tx.now)
        w.require_right()
        return w

    def _open_pad(self) -> ScorePad | None:
        return PADS.open_at(self.tx, self.where.chat_id, self.where.thread_id)

    def _pad_that_asked(self) -> ScorePad | None:
        in_view = slots.owners_in(self.tx, Kind.PAD, self.where.chat_id)
        found = (PADS.get(self.tx, pad_id) for pad_id in in_view)
        return next((pad for pad in found if pad and self.actor.id in pad.prompts), None)

    def _listings(self) -> list[Listing]:
        return pad_storage.listings(self.tx, self.where.chat_id)
