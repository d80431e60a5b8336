"""Taps on the scorekeeper's buttons."""

from telegram import Update

from scorekeeper.problems import Problem
from tgbot.answers import Answer, Refusal
from tgbot.handlers.desk import Desk, answer_tap
from tgbot.handlers.visit import Visit
from tgbot.scoring import entering, keeping, shelf, tapping, typed
from tgbot.scoring.pad import Ask, Stage
from tgbot.scoring.writer import Writer
from tgbot.screens import toasts
from tgbot.screens.scoring import archive, entry, files
from tgbot.screens.scoring.labels import refusal_text
from tgbot.slots import Address
from tgbot.store import pads, slots
from tgbot.store.database import Tx
from tgbot.taps import FOR_ONE_STEP, PadVerb, Tap, read_tap

_KEYPAD = (PadVerb.OUT, PadVerb.PICK, PadVerb.KEY)


async def on_tap(desk: Desk, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_tap(query.data or "", PadVerb), query.message

    def work(visit: Visit) -> str:
        try:
            if tap is None or message is None:
                raise Refusal("old-button")
            return _respond(visit, tap, message.message_id)
        except (Refusal, Problem) as refusal:
            return refusal_text(visit.words, refusal)

    if (toast := await desk.handle(update, work)) is not None:
        desk.errands.start(answer_tap(query, toast))


def _respond(visit: Visit, tap: Tap[PadVerb], message_id: int) -> str:
    tx, actor, where, words = visit.tx, visit.actor, visit.where, visit.chat_words
    if tap.verb is PadVerb.NEW:
        shelf.keep_score(tx, where, actor)
        return ""
    if tap.verb in (PadVerb.HISTORY, PadVerb.STATS):
        listings = pads.listings(tx, where.chat_id)
        if tap.verb is PadVerb.HISTORY:
            page = archive.history(words, listings, tap.token)
        else:
            page = archive.stats(words, listings, tap.detail)
        visit.reply("archive", page, message_id)
        return ""

    pad = pads.get(tx, tap.target)
    if not pad or pad.chat_id != where.chat_id:
        raise Refusal("old-button")
    w = Writer(pad, actor, tx.now)
    if tap.verb in FOR_ONE_STEP and tap.token != pad.step:
        raise Refusal("old-button")
    if tap.verb not in tapping.FOR_ANYONE:
        w.require_right()
    if tap.verb in tapping.ACTS or tap.verb is PadVerb.SIDE:
        return _write(visit, w, tap)
    answer = _shelve(tx, w, tap, where)
    if PadVerb.PAST in (tap.verb, tap.detail):
        visit.reply("archive", archive.past_game(words, pad), message_id)
    return toasts.said(visit.words, answer)


def _write(visit: Visit, w: Writer, tap: Tap[PadVerb]) -> str:
    pad, words = w.pad, visit.words
    if not pad.in_view:
        raise Refusal("sheet-put-away")
    if pad.stage is Stage.PREVIEW and tap.verb not in tapping.IN_PREVIEW:
        raise Refusal("old-button")
    answer = None
    if tap.verb is not PadVerb.SIDE:
        answer = tapping.ACTS[tap.verb](w, tap.detail)
    elif complaints := entering.choose_side(w, tap.detail):
        told = [refusal_text(visit.chat_words, problem, whose) for whose, problem in complaints]
        typed.prompt(w, Ask.ROUND, complaints=told)
    keeping.save(visit.tx, pad)

    draft = pad.entry.drafts.get(w.actor.id) if tap.verb in _KEYPAD else None
    said = [
        toasts.said(words, answer or Answer()),
        entry.draft_line(words, pad, draft) if draft else "",
    ]
    return " ".join(filter(None, said))


def _shelve(tx: Tx, w: Writer, tap: Tap[PadVerb], where: Address) -> Answer:
    match tap.verb:
        case PadVerb.PAST if w.pad.listing():
            return Answer()
        case PadVerb.FILE if tap.detail in files.KINDS:
            if not w.sheet.rounds:
                raise Refusal("no-rounds-yet")
            slots.request(tx, keeping.KIND, w.pad.id, where, f"file:{tap.detail}")
            return Answer("toast-file")
        case PadVerb.DELETE if not w.pad.deleted:
            return shelf.delete(tx, w)
        case PadVerb.RESTORE:
            return shelf.restore(tx, w, where)
        case PadVerb.REOPEN:
            return shelf.reopen(tx, w, where)
        case PadVerb.REMATCH if w.pad.open:
            return shelf.rematch(tx, w)
        case PadVerb.IMPORT:
            return shelf.confirm_import(tx, w)
    raise Refusal("old-button")
