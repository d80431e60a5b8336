"""Taps on the scorekeeper's buttons."""

from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.display.pad import Menu, MenuPage, PromptKind
from tgbot.chat.handlers.context import Request
from tgbot.chat.outgoing.pad_messages import changing_display
from tgbot.chat.screens import toasts
from tgbot.chat.screens.scorepad import entry, files, history
from tgbot.chat.screens.scorepad.widgets import problem_text
from tgbot.chat.screens.screen import Screen
from tgbot.people.actions import Refusal, expect
from tgbot.people.preferences import zone_of
from tgbot.scorepads import service, settings, storage, timer
from tgbot.scorepads.edit import PadCommand, require_right
from tgbot.scorepads.model import ScorePad, Stage
from tgbot.store import slots
from tgbot.store.models import Kind

_KEYPAD = (ScoreAction.OUT, ScoreAction.PICK, ScoreAction.KEY)


def respond(request: Request) -> str:
    data = request.button(ScoreAction)
    tx, venue, texts = request.tx, request.venue, request.chat_texts
    match data.action:
        case ScoreAction.NEW:
            service.keep_score(tx, request.actor, venue)
        case ScoreAction.HISTORY:
            _show(request, history_page(request, data.token))
        case ScoreAction.STATS:
            _show(request, history.stats(texts, storage.listings(tx, venue.chat_id), data.detail))
        case ScoreAction.PAST:
            if not (pad := service.load(tx, data.target, venue)).listing():
                raise Refusal("old-button")
            _show(request, history.past_game(texts, pad, zone_of(tx, pad.chat_id)))
        case ScoreAction.FILE if data.detail in files.KINDS:
            if not service.load(tx, data.target, venue).sheet.rounds:
                raise Refusal("no-rounds-yet")
            slots.request(tx, Kind.PAD, data.target, request.where, f"file:{data.detail}")
            return request.texts.plain("toast-file")
        case ScoreAction.MENU:
            _open_menu(request, _pad_in_view(request, data.target), data.detail)
        case ScoreAction.ASK:
            _ask(request, _pad_in_view(request, data.target), data.detail)
            return request.texts.plain("toast-type-it")
        case _:
            return _execute(request, data)
    return ""


def history_page(request: Request, page: int) -> Screen:
    tx, chat_id = request.tx, request.where.chat_id
    listings = storage.listings(tx, chat_id)
    return history.history(request.chat_texts, listings, page, zone_of(tx, chat_id))


def _command(data: CallbackData[ScoreAction]) -> PadCommand:
    if data.action is ScoreAction.TIMER:
        return timer.StartTimer(text=f"{data.detail} s") if data.detail else timer.StopTimer()
    return data.command(PadCommand)


def _execute(request: Request, data: CallbackData[ScoreAction]) -> str:
    tx, actor, texts = request.tx, request.actor, request.chat_texts
    result = service.execute(tx, actor, data.target, _command(data), data.token, request.venue)
    pad, toast = result.state, toasts.said(request.texts, result.toast)
    if told := [problem_text(texts, problem, whose) for whose, problem in result.complaints]:
        with changing_display(tx, pad) as display:
            display.ask(pad, actor, PromptKind.ROUND, "", told)
    if data.detail == ScoreAction.PAST:  # the button is on a past game's page
        _show(request, history.past_game(texts, pad, zone_of(tx, pad.chat_id)))
    if data.action in _KEYPAD and (draft := pad.entry.drafts.get(actor.id)):
        return f"{toast} {entry.draft_line(request.texts, pad, draft)}".lstrip()
    return toast


def _show(request: Request, screen: Screen) -> None:
    request.reply("archive", screen, request.tapped.message_id)


def _pad_in_view(request: Request, pad_id: int) -> ScorePad:
    if not (pad := service.load(request.tx, pad_id, request.venue)).in_view:
        raise Refusal("sheet-put-away")
    return pad


def _open_menu(request: Request, pad: ScorePad, detail: str) -> None:
    """`detail` is `page/number`, with "!" in front to post the menu again. Empty closes it."""
    expect(pad.stage is not Stage.PREVIEW)
    page, _, digits = detail.lstrip("!").partition("/")
    number = int(digits) if digits.isdecimal() else 0
    with changing_display(request.tx, pad) as display:
        display.menu_posting += detail.startswith("!")
        display.menu = Menu(page=MenuPage(page), number=number) if page in tuple(MenuPage) else None


def _ask(request: Request, pad: ScorePad, detail: str) -> None:
    require_right(pad, request.actor)
    kind, _, about = detail.partition("/")
    seats = [str(seat.id) for seat in pad.sheet.seats]
    about_a_seat = kind in (PromptKind.RENAME, PromptKind.START)
    expect(kind in tuple(PromptKind) and (about in seats or not about_a_seat))
    if kind == PromptKind.VALUE:
        settings.require_card(pad.sheet, about)
    elif not about_a_seat:
        about = ""
    with changing_display(request.tx, pad) as display:
        display.ask(pad, request.actor, PromptKind(kind), about, [])
