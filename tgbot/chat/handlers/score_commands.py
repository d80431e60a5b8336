"""The scorekeeper's typed commands. None of them changes what a later message means."""

import re

from scorekeeper.normalise import fold
from tgbot.chat.display.pad import MenuPage, NewSheet, PromptKind
from tgbot.chat.handlers import score_keypad, score_text
from tgbot.chat.handlers.context import Request
from tgbot.chat.handlers.score_buttons import history_page
from tgbot.chat.handlers.score_panel import showing
from tgbot.chat.outgoing.pad_messages import changing_display, load_display
from tgbot.chat.screens.scorepad import notices
from tgbot.people.actions import Refusal
from tgbot.scorepads import rounds, service, setup, timer, typed_rounds, undo
from tgbot.scorepads.edit import require_right
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.models import Kind
from tgbot.texts import languages

COMMANDS = (
    *("score", "round", "draw", "fix", "undo", "redo", "timer"),
    *("history", "import"),
)


def command(name: str, request: Request, text: str) -> None:
    tx, venue, texts = request.tx, request.venue, request.chat_texts
    if name == "score":
        _start(request, text)
    elif name == "history":
        request.reply(name, history_page(request, 0))
    elif name == "import":
        request.reply(name, notices.send_a_file(texts, request.actor))
    elif pad := PADS.open_at(tx, venue.chat_id, venue.thread_id):
        _on_sheet(request, pad, name, text)
    else:
        raise Refusal("no-sheet")


def cancel(request: Request) -> bool:
    """Returns False if no sheet here has asked them anything."""
    tx, user_id, cancelled = request.tx, request.actor.id, False
    for pad_id in slots.owners_in(tx, Kind.PAD, request.where.chat_id):
        shown = load_display(tx, pad_id)
        wants_new = shown.new_sheet and shown.new_sheet.asker == user_id
        if (user_id in shown.prompts or wants_new) and (pad := PADS.get(tx, pad_id)):
            with changing_display(tx, pad) as display:
                display.prompts.pop(user_id, None)
                display.new_sheet, cancelled = None if wants_new else display.new_sheet, True
    pad = PADS.open_at(tx, request.where.chat_id, request.where.thread_id)
    if pad and (
        pad.unsure_names or (pad.entering and (pad.new_round.unclear or pad.new_round.waiting))
    ):
        score_text.execute(request, pad, typed_rounds.DropQuestions())
        return True
    return cancelled


def _start(request: Request, names: str) -> None:
    try:
        service.keep_score(request.tx, request.actor, request.venue, names)
    except service.GameInProgress as busy:
        with changing_display(request.tx, busy.pad) as display:
            display.new_sheet = NewSheet(
                asker=request.actor.id, names=names, serial=display.revision
            )


def _on_sheet(request: Request, pad: ScorePad, name: str, text: str) -> None:
    match name:
        case "undo" | "redo":
            score_text.execute(request, pad, undo.Undo() if name == "undo" else undo.Redo())
        case "fix":
            fix(request, pad, text)
        case "timer" if fold(text) in _words_for_stop(request):
            request.say(service.execute(request.tx, request.actor, pad.id, timer.StopTimer()).toast)
        case "timer":
            score_text.execute(request, pad, timer.StartTimer(text=text))
        case "draw" if text:
            score_text.execute(request, pad, setup.TypeDraws(text=text))
        case "round" if text:
            score_text.type_round(request, pad, text)
        case _:
            require_right(pad, request.actor)
            kind = PromptKind.DRAWS if name == "draw" else PromptKind.ROUND
            with changing_display(request.tx, pad) as display:
                display.ask(pad, request.actor, kind, "", [], request.tx.now)


def fix(request: Request, pad: ScorePad, text: str) -> None:
    digits, hands = [*re.split(r"[\s:.;,]+", text, maxsplit=1), ""][:2]
    number = int(digits) if digits.isdecimal() and len(digits) < 10 else 0
    if hands:
        score_text.execute(request, pad, rounds.FixRound(number=number, text=hands))
    elif digits:
        score_keypad.correct(request, pad, number)
    else:
        with showing(request, pad) as (_, panel):
            panel.turn_to(MenuPage.ROUNDS)


def _words_for_stop(request: Request) -> set[str]:
    lists = (request.texts.for_language(each).plain("timer-stop-words") for each in languages())
    return {fold(word) for words in lists for word in words.split(",")}
