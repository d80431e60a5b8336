"""The scorekeeper's commands, and replies to its messages."""

import re
from collections.abc import Callable

from telegram import Message, Update

from scorekeeper.dictation import names_someone
from scorekeeper.problems import Problem
from tgbot.answers import Refusal
from tgbot.handlers.commands import show_the_way, split_command
from tgbot.handlers.desk import Desk
from tgbot.handlers.visit import Visit
from tgbot.scoring import keeping, rounds, shelf, typed
from tgbot.scoring.messages import prompt_name
from tgbot.scoring.pad import Ask, Listing, Pad
from tgbot.scoring.writer import Writer
from tgbot.screens.scoring import archive, notices
from tgbot.screens.scoring.labels import refusal_text
from tgbot.screens.screen import Screen, lines
from tgbot.store import pads, slots
from tgbot.table import opening

COMMANDS = ("score", "round", "draw", "fix", "undo", "timer", "history", "stats", "import")

_ASKS = {"round": Ask.ROUND, "draw": Ask.DRAWS, "fix": Ask.ROUND, "timer": Ask.TIMER}
_USUAL_TIMER = 180


async def on_command(desk: Desk, update: Update) -> None:
    await _on_message(desk, update, lambda typing: typing.command(*split_command(update)))


async def on_text(desk: Desk, update: Update) -> None:
    message = update.message
    assert message
    if is_for_the_bot(desk, message):
        await _on_message(desk, update, lambda typing: typing.text(message))
    else:
        await desk.ignore(update)


def is_for_the_bot(desk: Desk, message: Message) -> bool:
    """A bot that is an admin hears all of a group's talk, and must keep out of it."""
    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == desk.bot.id
    return message.chat.id > 0 or bool(to_us)


async def _on_message(desk: Desk, update: Update, act: Callable[["_Typing"], None]) -> None:
    def work(visit: Visit) -> None:
        try:
            act(_Typing(visit))
        except (Refusal, Problem) as refusal:
            said = refusal_text(visit.chat_words, refusal)
            visit.reply(f"refusal:{visit.actor.id}", Screen(lines(said)))

    await desk.handle(update, work)


class _Typing:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.tx, self.where = visit, visit.tx, visit.where
        self.actor, self.words = visit.actor, visit.chat_words

    def command(self, command: str, text: str) -> None:
        tx, words, where = self.tx, self.words, self.where
        match command:
            case "score":
                shelf.keep_score(tx, where, self.actor, text)
            case "history":
                self.visit.reply(command, archive.history(words, self._listings(), 0))
            case "stats":
                self.visit.reply(command, archive.stats(words, self._listings(), "all"))
            case "import":
                self.visit.reply(command, notices.send_a_file(words, self.actor))
            case _:
                self._write(command, text)

    def text(self, message: Message) -> None:
        """A reply to the bot, or anything in a private chat."""
        tx, chat_id, text = self.tx, self.where.chat_id, message.text or ""
        replied = message.reply_to_message
        slot = slots.showing(tx, chat_id, replied.message_id) if replied else None
        if (slot.name.startswith("question:mix") if slot else self.visit.private) and (
            opening.name_the_mix(tx, self.where, self.actor, text)
        ):
            return
        if slot and slot.kind != keeping.KIND:
            return
        pad = pads.get(tx, slot.owner) if slot else self._pad_that_asked() or self._open_pad()
        if not pad or not pad.in_view:
            if chat_id > 0:
                show_the_way(self.visit)
            return
        named = {prompt_name(user, prompt.serial): user for user, prompt in pad.prompts.items()}
        prompt = pad.prompts.pop(named.get(slot.name if slot else "", self.actor.id), None)
        if prompt or slot or chat_id > 0 or names_someone(text, pad.sheet.seats):
            w = self._writer(pad)
            self._answer(
                w,
                prompt.ask if prompt else typed.usual_ask(pad),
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
            typed.prompt(w, _ASKS[command])
        else:
            pad.posting += 1
        keeping.save(self.tx, pad)

    def _answer(self, w: Writer, ask: Ask, text: str, about: str = "") -> None:
        """Whatever cannot be read is asked for again."""
        attempt = Writer(w.pad.trial_copy(), w.actor, w.now)
        try:
            complaints = typed.answer(attempt, ask, about, text)
            w = attempt
            # The typed message has pushed ours up the chat.
            w.pad.posting += 1
            w.pad.menu_posting += 1
        except Problem as problem:
            complaints = [("", problem)]
        if complaints:
            told = [refusal_text(self.words, problem, whose) for whose, problem in complaints]
            typed.prompt(w, ask, about, told)
        keeping.save(self.tx, w.pad)

    def _writer(self, pad: Pad) -> Writer:
        w = Writer(pad, self.actor, self.tx.now)
        w.require_right()
        return w

    def _open_pad(self) -> Pad | None:
        return pads.open_at(self.tx, self.where.chat_id, self.where.thread_id)

    def _pad_that_asked(self) -> Pad | None:
        in_view = slots.owners_in(self.tx, keeping.KIND, self.where.chat_id)
        found = (pads.get(self.tx, pad_id) for pad_id in in_view)
        return next((pad for pad in found if pad and self.actor.id in pad.prompts), None)

    def _listings(self) -> list[Listing]:
        return pads.listings(self.tx, self.where.chat_id)
