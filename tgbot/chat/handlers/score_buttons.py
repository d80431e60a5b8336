"""Taps on the scorekeeper's buttons."""

from telegram import Update

from scorekeeper.problems import Problem
from tgbot.chat.callback_data import FOR_ONE_STEP, CallbackData, ScoreAction, read_callback_data
from tgbot.chat.handlers.context import BotContext, answer_tap
from tgbot.chat.handlers.request import Request
from tgbot.chat.screens import toasts
from tgbot.chat.screens.scorepad import entry, files, history
from tgbot.chat.screens.scorepad.widgets import refusal_text
from tgbot.people.actions import Refusal, Toast
from tgbot.scorepads import lifecycle, prompts, round_entry, service, tapping
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import PromptKind, Stage
from tgbot.scorepads.storage import PADS
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Address

_KEYPAD = (ScoreAction.OUT, ScoreAction.PICK, ScoreAction.KEY)


async def on_tap(context: BotContext, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_callback_data(query.data or "", ScoreAction), query.message

    def work(request: Request) -> str:
        try:
            if tap is None or message is None:
                raise Refusal("old-button")
            return _respond(request, tap, message.message_id)
        except (Refusal, Problem) as refusal:
            return refusal_text(request.texts, refusal)

    if (toast := await context.run_for_user(update, work)) is not None:
        context.tasks.start(answer_tap(query, toast))


def _respond(request: Request, tap: CallbackData[ScoreAction], message_id: int) -> str:
    tx, actor, where, texts = request.tx, request.actor, request.where, request.chat_texts
    if tap.action is ScoreAction.NEW:
        lifecycle.keep_score(tx, where, actor)
        return ""
    if tap.action in (ScoreAction.HISTORY, ScoreAction.STATS):
        listings = pad_storage.listings(tx, where.chat_id)
        if tap.action is ScoreAction.HISTORY:
            page = history.history(texts, listings, tap.token)
        else:
            page = history.stats(texts, listings, tap.detail)
        request.reply("archive", page, message_id)
        return ""

    pad = PADS.get(tx, tap.target)
    if not pad or pad.chat_id != where.chat_id:
        raise Refusal("old-button")
    w = PadEdit(pad, actor, tx.now)
    if tap.action in FOR_ONE_STEP and tap.token != pad.step:
        raise Refusal("old-button")
    if tap.action not in tapping.FOR_ANYONE:
        w.require_right()
    if tap.action in tapping.ACTS or tap.action is ScoreAction.SIDE:
        return _write(request, w, tap)
    answer = _shelve(tx, w, tap, where)
    if ScoreAction.PAST in (tap.action, tap.detail):
        request.reply("archive", history.past_game(texts, pad), message_id)
    return toasts.said(request.texts, answer)


def _write(request: Request, w: PadEdit, tap: CallbackData[ScoreAction]) -> str:
    pad, texts = w.pad, request.texts
    if not pad.in_view:
        raise Refusal("sheet-put-away")
    if pad.stage is Stage.PREVIEW and tap.action not in tapping.IN_PREVIEW:
        raise Refusal("old-button")
    answer = None
    if tap.action is not ScoreAction.SIDE:
        answer = tapping.ACTS[tap.action](w, tap.detail)
    elif complaints := round_entry.choose_side(w, tap.detail):
        told = [refusal_text(request.chat_texts, problem, whose) for whose, problem in complaints]
        prompts.prompt(w, PromptKind.ROUND, complaints=told)
    service.save(request.tx, pad)

    draft = pad.entry.drafts.get(w.actor.id) if tap.action in _KEYPAD else None
    said = [
        toasts.said(texts, answer or Toast()),
        entry.draft_line(texts, pad, draft) if draft else "",
    ]
    return " ".join(filter(None, said))


def _shelve(tx: Tx, w: PadEdit, tap: CallbackData[ScoreAction], where: Address) -> Toast:
    match tap.action:
        case ScoreAction.PAST if w.pad.listing():
            return Toast()
        case ScoreAction.FILE if tap.detail in files.KINDS:
            if not w.sheet.rounds:
                raise Refusal("no-rounds-yet")
            slots.request(tx, Kind.PAD, w.pad.id, where, f"file:{tap.detail}")
            return Toast("toast-file")
        case ScoreAction.DELETE if not w.pad.deleted:
            return lifecycle.delete(tx, w)
        case ScoreAction.RESTORE:
            return lifecycle.restore(tx, w, where)
        case ScoreAction.REOPEN:
            return lifecycle.reopen(tx, w, where)
        case ScoreAction.REMATCH if w.pad.open:
            return lifecycle.rematch(tx, w)
        case ScoreAction.IMPORT:
            return lifecycle.confirm_import(tx, w)
    raise Refusal("old-button")
