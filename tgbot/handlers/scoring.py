"""The scorekeeper's commands, and replies to its messages."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from telegram import Message, Update

from scorekeeper.dictation import names_someone
from scorekeeper.problems import Problem
from tgbot.answers import Actor, Refusal
from tgbot.handlers.commands import show_the_way
from tgbot.handlers.desk import Desk, address_of, author_of
from tgbot.scoring import keeping, rounds, shelf, typed
from tgbot.scoring.messages import prompt_name
from tgbot.scoring.pad import Ask, Listing, Pad
from tgbot.scoring.writer import Writer
from tgbot.screens.scoring import archive, notices
from tgbot.screens.scoring.labels import refusal_text
from tgbot.screens.screen import Screen, lines
from tgbot.slots import Address
from tgbot.store import pads, slots
from tgbot.store.database import Tx
from tgbot.words import Words

COMMANDS = ("score", "round", "draw", "fix", "undo", "timer", "history", "stats", "import")

_ASKS = {"round": Ask.ROUND, "draw": Ask.DRAWS, "fix": Ask.ROUND, "timer": Ask.TIMER}
_USUAL_TIMER = 180
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?[\s:]*(.*)", re.DOTALL)


async def on_command(desk: Desk, update: Update) -> None:
    message = update.message
    assert message
    found = _COMMAND.fullmatch(message.text or "")
    assert found
    command, text = found[1].lower(), found[2].strip()
    await _on_message(desk, update, lambda typing: typing.command(command, text))


async def on_text(desk: Desk, update: Update) -> None:
    message = update.message
    assert message
    if is_for_the_bot(desk, message):
        await _on_message(desk, update, lambda typing: typing.text(message))
    else:
        await desk.handle(update, lambda tx: None)


def is_for_the_bot(desk: Desk, message: Message) -> bool:
    """A bot that is an admin hears all of a group's talk, and must keep out of it."""
    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == desk.bot.id
    return message.chat.id > 0 or bool(to_us)


async def _on_message(desk: Desk, update: Update, act: Callable[["_Typing"], None]) -> None:
    assert update.message
    where, words = address_of(update.message), desk.words

    def work(tx: Tx, actor: Actor) -> None:
        try:
            act(_Typing(tx, words, where, actor))
        except (Refusal, Problem) as refusal:
            slots.reply(
                tx, where, f"refusal:{actor.id}", Screen(lines(refusal_text(words, refusal)))
            )

    await desk.handle_as(update, author_of(update.message, words), work)


@dataclass(frozen=True, slots=True)
class _Typing:
    tx: Tx
    words: Words
    where: Address
    actor: Actor

    def command(self, command: str, text: str) -> None:
        tx, words, where = self.tx, self.words, self.where
        match command:
            case "score":
                shelf.keep_score(tx, where, self.actor, text)
            case "history":
                slots.reply(tx, where, command, archive.history(words, self._listings(), 0))
            case "stats":
                slots.reply(tx, where, command, archive.stats(words, self._listings(), "all"))
            case "import":
                slots.reply(tx, where, command, notices.send_a_file(words, self.actor))
            case _:
                self._write(command, text)

    def text(self, message: Message) -> None:
        """A reply to the bot, or anything in a private chat."""
        tx, chat_id, text = self.tx, self.where.chat_id, message.text or ""
        replied = message.reply_to_message
        slot = slots.showing(tx, chat_id, replied.message_id) if replied else None
        if slot and slot.kind != keeping.KIND:
            return
        pad = pads.get(tx, slot.owner) if slot else self._pad_that_asked() or self._open_pad()
        if not pad or not pad.in_view:
            if chat_id > 0:
                show_the_way(tx, self.words, self.where)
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
