"""Plain text for the scorekeeper: rounds, answers to its questions, and edits of either."""

from telegram import Message, Update

from scorekeeper.sheet import MIN_SEATS
from tgbot.chat.display.pad import Prompt, PromptKind, Typed
from tgbot.chat.handlers.commands import name_the_mix, show_hand_or_welcome
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.handlers.membership import talk
from tgbot.chat.outgoing.pad_messages import changing_display, load_display, prompt_name
from tgbot.clock import MINUTE
from tgbot.people.actions import Refusal
from tgbot.phrases.sheets import problem_text
from tgbot.scorepads import (
    importing,
    players,
    rounds,
    service,
    settings,
    setup,
    timer,
    typed_rounds,
)
from tgbot.scorepads.edit import PadCommand
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.models import Kind

# The command that each answer gives. It takes a `text`, and maybe a `seat` or a `card`.
_ANSWERS: dict[PromptKind, type[PadCommand]] = {
    PromptKind.NAMES: setup.AddPlayers,
    PromptKind.DRAWS: setup.TypeDraws,
    PromptKind.RENAME: players.Rename,
    PromptKind.ALL_NAMES: importing.RenameAll,
    PromptKind.START: players.SetStartingPoints,
    PromptKind.TARGET: settings.SetTarget,
    PromptKind.VALUE: settings.SetCardValue,
    PromptKind.TIMER: timer.StartTimer,
}
_FRESH = 2 * MINUTE  # until then, a question in private may be answered without Reply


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


def _text(request: Request, message: Message) -> None:
    """A reply to the bot, or anything in a private chat."""
    text, replied = message.text or "", message.reply_to_message
    slot = slots.showing(request.tx, request.where.chat_id, replied.message_id) if replied else None
    for_a_game = slot.name.startswith("question:mix") if slot else request.private
    if (for_a_game and name_the_mix(request, text)) or (slot and slot.kind == Kind.GAME):
        return
    pad = (
        PADS.get(request.tx, slot.owner) if slot and slot.kind == Kind.PAD else _pad_meant(request)
    )
    if not pad or not pad.in_view:
        if request.private:
            show_hand_or_welcome(request)
        return

    asked, prompt = _prompt_answered(request, pad, slot.name if slot else None, text)
    if prompt and prompt.ask is not PromptKind.ROUND:
        _answer(request, pad, asked, prompt, text)
    elif pad.stage is Stage.GATHERING and _is_a_first_round(pad, text):
        type_round(request, pad, text)
    elif pad.stage is Stage.GATHERING and (slot or request.private):
        execute(request, pad, setup.AddPlayers(text=text))
    elif pad.stage is Stage.PREVIEW or not typed_rounds.concerns_scores(pad.sheet, text):
        return  # it is small talk
    elif pad.stage is Stage.DRAW:
        _draws_or_round(request, pad, text)
    else:
        type_round(request, pad, text, int(prompt.about) if prompt and prompt.about else None)


def _is_a_first_round(pad: ScorePad, text: str) -> bool:
    return len(pad.sheet.seats) >= MIN_SEATS and typed_rounds.is_whole(pad, text)


def _pad_meant(request: Request) -> ScorePad | None:
    """The pad that is open here, unless a preview has just asked the actor something."""
    tx, where = request.tx, request.where
    for pad_id in slots.owners_in(tx, Kind.PAD, where.chat_id):
        prompt = load_display(tx, pad_id).prompts.get(request.actor.id)
        if prompt and prompt.ask is PromptKind.ALL_NAMES and tx.now - prompt.asked_at < _FRESH:
            return PADS.get(tx, pad_id)
    return PADS.open_at(tx, where.chat_id, where.thread_id)


def _prompt_answered(
    request: Request, pad: ScorePad, replied_to: str | None, text: str
) -> tuple[int, Prompt | None]:
    """The question that this text answers, and whom it was put to. A round answers none."""
    prompts, own = load_display(request.tx, pad.id).prompts, request.actor.id
    by_slot = {prompt_name(user, prompt.serial): user for user, prompt in prompts.items()}
    asked = by_slot.get(replied_to or "")  # one may answer for someone else
    prompt = prompts.get(own if asked is None else asked)
    fresh = prompt and request.private and request.tx.now - prompt.asked_at < _FRESH
    if not prompt or prompt.ask is PromptKind.DRAWS or (asked is None and not fresh):
        return own, None
    # "Budi 2" may be a new name if it is a reply, and is otherwise a hand.
    given = typed_rounds.hands_in(pad, text)
    is_round = given > 1 or (given and (asked is None or typed_rounds.is_past_the_draw(pad, text)))
    if is_round and pad.stage is not Stage.PREVIEW and prompt.ask is not PromptKind.ROUND:
        return own, None
    return own if asked is None else asked, prompt


def _answer(request: Request, pad: ScorePad, asked: int, prompt: Prompt, text: str) -> None:
    values = {"text": text, "seat": prompt.about or None, "card": prompt.about}
    try:
        pad = execute(request, pad, _ANSWERS[prompt.ask].model_validate(values)).state
        complaints = []
    except service.InvalidInput as refusal:
        complaints = [problem_text(request.chat_texts, refusal.problem)]
    with changing_display(request.tx, pad) as display:
        display.prompts.pop(asked, None)
        if complaints:
            display.ask(pad, request.actor, prompt.ask, prompt.about, complaints, request.tx.now)


def _draws_or_round(request: Request, pad: ScorePad, text: str) -> None:
    try:
        execute(request, pad, setup.TypeDraws(text=text))
    except service.InvalidInput:
        if not typed_rounds.is_past_the_draw(pad, text):
            raise
        type_round(request, pad, text)


def execute(request: Request, pad: ScorePad, command: PadCommand) -> service.PadResult:
    """Give a typed command. Typing has pushed the sheet up the chat, so it is posted again."""
    result = service.execute(request.tx, request.actor, pad.id, command)
    with changing_display(request.tx, result.state) as display:
        display.prompts.pop(request.actor.id, None)
        display.close_panel(request.actor.id)
        display.posting += 1
    return result


def type_round(
    request: Request, pad: ScorePad, text: str, seat: int | None = None, was: Typed | None = None
) -> None:
    command = typed_rounds.TypeRound(text=text, seat=seat, withdrawn=was.hands if was else None)
    try:
        result = execute(request, pad, command)
    except service.InvalidInput as refusal:
        complaints = [("", refusal.problem)]
        typed = was or Typed(serial=pad.new_round.serial, hands={})
    else:
        pad, complaints = result.state, list(result.complaints)
        index = None if pad.new_round.serial == result.serial else len(pad.sheet.rounds) - 1
        typed = Typed(serial=result.serial, hands=dict(result.hands_given), index=index)
    with changing_display(request.tx, pad) as display:
        display.note_typed(request.message_id, typed)
        if told := [problem_text(request.chat_texts, each, whose) for whose, each in complaints]:
            display.ask(pad, request.actor, PromptKind.ROUND, "", told, request.tx.now)


def edited(request: Request, text: str) -> bool:
    """Returns False if this is no message that went into the open sheet."""
    pad = PADS.open_at(request.tx, request.where.chat_id, request.where.thread_id)
    typed = load_display(request.tx, pad.id).typed.get(request.message_id) if pad else None
    if not (pad and typed):
        return False
    if typed.serial == pad.new_round.serial:
        type_round(request, pad, text, was=typed)
    elif typed.index is not None:
        execute(
            request,
            pad,
            rounds.FixRound(number=typed.index + 1, text=text, must_name=tuple(typed.hands)),
        )
    else:
        raise Refusal("edit-too-late")
    return True
