"""The scorekeeper's commands, and replies to its messages."""

import re

from telegram import Message, Update

from scorekeeper.parsing.round import is_about_scores
from tgbot.chat.display.pad import PromptKind
from tgbot.chat.handlers.commands import name_the_mix, show_hand_or_welcome
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.handlers.membership import talk
from tgbot.chat.handlers.score_buttons import history_page
from tgbot.chat.outgoing.pad_messages import changing_display, load_display, prompt_name
from tgbot.chat.screens.scorepad import history, notices
from tgbot.chat.screens.scorepad.widgets import problem_text
from tgbot.people.actions import Refusal
from tgbot.scorepads import (
    importing,
    players,
    round_entry,
    rounds,
    service,
    settings,
    setup,
    storage,
    timer,
)
from tgbot.scorepads.edit import PadCommand, require_right
from tgbot.scorepads.model import ScorePad, Stage
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.models import Kind

COMMANDS = ("score", "round", "draw", "fix", "undo", "timer", "history", "stats", "import")

# The command that the answer to each prompt gives. It takes a `text`, and maybe a `seat` or `card`.
_ANSWERS: dict[PromptKind, type[PadCommand]] = {
    PromptKind.NAMES: setup.AddPlayers,
    PromptKind.DRAWS: setup.TypeDraws,
    PromptKind.ROUND: round_entry.TypeRound,
    PromptKind.RENAME: players.Rename,
    PromptKind.ALL_NAMES: importing.RenameAll,
    PromptKind.START: players.SetStartingPoints,
    PromptKind.TARGET: settings.SetTarget,
    PromptKind.VALUE: settings.SetCardValue,
    PromptKind.TIMER: timer.StartTimer,
}
# What text is taken to be when nothing in particular was asked for.
_UNPROMPTED = {
    Stage.GATHERING: PromptKind.NAMES,
    Stage.DRAW: PromptKind.DRAWS,
    Stage.ROUNDS: PromptKind.ROUND,
    Stage.PREVIEW: PromptKind.ALL_NAMES,
}


async def on_text(context: BotContext, update: Update) -> None:
    message = update.message
    assert message
    if is_for_the_bot(context, message):
        await context.on_message(update, lambda request: _text(request, message))
    else:
        await talk(context, update)


def is_for_the_bot(context: BotContext, message: Message) -> bool:
    """A bot that is an admin hears all of a group's talk, and must keep out of it."""
    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == context.bot.id
    return message.chat.id > 0 or bool(to_us)


def command(name: str, request: Request, text: str) -> None:
    tx, actor, venue, texts = request.tx, request.actor, request.venue, request.chat_texts
    if name == "score":
        service.keep_score(tx, actor, venue, text)
    elif name == "history":
        request.reply(name, history_page(request, 0))
    elif name == "stats":
        request.reply(name, history.stats(texts, storage.listings(tx, venue.chat_id), "all"))
    elif name == "import":
        request.reply(name, notices.send_a_file(texts, actor))
    elif not (pad := PADS.open_at(tx, venue.chat_id, venue.thread_id)):
        raise Refusal("no-sheet")
    elif name == "undo":
        _execute_and_repost(request, pad, rounds.Undo())
    elif name == "fix":
        number, hands = [*re.split(r"[\s:.;,]+", text, maxsplit=1), ""][:2]
        correct = rounds.CorrectRound(number=int(number) if number.isdecimal() else 0)
        if hands:
            pad = service.execute(tx, actor, pad.id, correct).state
            _answer(request, pad, actor.id, PromptKind.ROUND, hands)
        else:
            _execute_and_repost(request, pad, correct)
    else:
        kind = PromptKind.DRAWS if name == "draw" else PromptKind(name)
        if text or kind is PromptKind.TIMER:
            _answer(request, pad, actor.id, kind, text)
        else:
            require_right(pad, actor)
            with changing_display(tx, pad) as display:
                display.ask(pad, actor, kind, "", [])


def _text(request: Request, message: Message) -> None:
    """A reply to the bot, or anything in a private chat."""
    tx, actor, text = request.tx, request.actor, message.text or ""
    replied = message.reply_to_message
    slot = slots.showing(tx, request.where.chat_id, replied.message_id) if replied else None
    if (slot.name.startswith("question:mix") if slot else request.private) and (
        name_the_mix(request, text)
    ):
        return
    if slot and slot.kind != Kind.PAD:
        return
    pad = PADS.get(tx, slot.owner) if slot else _pad_meant(request)
    if not pad or not pad.in_view:
        if request.private:
            show_hand_or_welcome(request)
        return
    prompts = load_display(tx, pad.id).prompts
    by_slot = {prompt_name(user, prompt.serial): user for user, prompt in prompts.items()}
    asked = by_slot.get(slot.name if slot else "", actor.id)  # one may answer for someone else
    if prompt := prompts.get(asked):
        _answer(request, pad, asked, prompt.ask, text, prompt.about)
    elif slot or request.private or is_about_scores(text, pad.sheet.seats, pad.sheet.deck()):
        _answer(request, pad, asked, _UNPROMPTED[pad.stage], text)


def _pad_meant(request: Request) -> ScorePad | None:
    """The pad that has asked the actor something, or else the one that is open here."""
    tx, where = request.tx, request.where
    for pad_id in slots.owners_in(tx, Kind.PAD, where.chat_id):
        if request.actor.id in load_display(tx, pad_id).prompts and (pad := PADS.get(tx, pad_id)):
            return pad
    return PADS.open_at(tx, where.chat_id, where.thread_id)


def _execute_and_repost(request: Request, pad: ScorePad, command: PadCommand) -> None:
    pad = service.execute(request.tx, request.actor, pad.id, command).state
    with changing_display(request.tx, pad) as display:
        display.prompts.pop(request.actor.id, None)
        display.posting += 1


def _answer(
    request: Request, pad: ScorePad, asked: int, kind: PromptKind, text: str, about: str = ""
) -> None:
    """Take `text` as the answer to the prompt for user `asked`, and ask again if it is wrong."""
    command = _ANSWERS[kind].model_validate({"text": text, "seat": about or None, "card": about})
    try:
        result = service.execute(request.tx, request.actor, pad.id, command)
        pad, complaints, accepted = result.state, result.complaints, True
    except service.InvalidInput as refusal:
        complaints, accepted = [("", refusal.problem)], False
    with changing_display(request.tx, pad) as display:
        display.prompts.pop(asked, None)
        if accepted:  # the typed message has pushed ours up the chat
            display.posting += 1
            display.menu_posting += 1
        if told := [problem_text(request.chat_texts, each, whose) for whose, each in complaints]:
            display.ask(pad, request.actor, kind, about, told)
