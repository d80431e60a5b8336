"""Taps on the scorekeeper's buttons."""

from itertools import islice

from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.display.pad import KEYPAD_PAGES, MenuPage, PromptKind
from tgbot.chat.handlers import score_keypad
from tgbot.chat.handlers.context import Request
from tgbot.chat.handlers.score_panel import showing
from tgbot.chat.outgoing.pad_messages import catch_up, changing_display, load_display
from tgbot.chat.screens.scorepad import files, history, notices
from tgbot.chat.screens.screen import Screen, lines
from tgbot.people.actions import Refusal, expect
from tgbot.people.preferences import zone_of
from tgbot.phrases import sheet_changes
from tgbot.phrases.sheets import problem_text
from tgbot.phrases.toasts import said
from tgbot.scorepads import players, round_entry, service, settings, storage, timer
from tgbot.scorepads.edit import PadCommand, require_right
from tgbot.scorepads.hands import OUT
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.store import slots
from tgbot.store.models import Kind

_CLOSES_THE_MENU = {
    *(ScoreAction.CLAIM, ScoreAction.DEALS, ScoreAction.TIMER),
    *(ScoreAction.DELETE_ROUND, ScoreAction.END, ScoreAction.CLEAR),
}
_ON_KEYPAD = {
    ScoreAction.PICK: score_keypad.open_for,
    ScoreAction.CORRECT: score_keypad.correct,
    ScoreAction.FIX_HAND: score_keypad.correct_hand,
}


def respond(request: Request) -> str:
    data = request.button(ScoreAction)
    tx, venue, texts = request.tx, request.venue, request.chat_texts
    number = int(data.detail) if data.detail.isdecimal() else None
    match data.action:
        case ScoreAction.NEW:
            service.keep_score(tx, request.actor, venue)
        case ScoreAction.HISTORY:
            _show(request, history_page(request, data.token))
        case ScoreAction.PAST:
            if not (pad := service.load(tx, data.target, venue)).listing():
                raise Refusal("old-button")
            _show(request, history.past_game(texts, pad, zone_of(tx, venue.chat_id)))
        case ScoreAction.FILE if data.detail in files.KINDS:
            if not service.load(tx, data.target, venue).sheet.rounds:
                raise Refusal("no-rounds-yet")
            slots.request(tx, Kind.PAD, data.target, request.where, f"file:{data.detail}")
            return request.texts.plain("toast-file")
        case ScoreAction.KEY:
            return score_keypad.press(request, data.target, data.token, data.detail)
        case ScoreAction.SHARED_KEY:
            expect((pad := _pad_in_view(request, data.target)).step == data.token)
            return score_keypad.press_shared(request, pad, data.detail)
        case ScoreAction.PICK | ScoreAction.CORRECT | ScoreAction.FIX_HAND if number:
            return _ON_KEYPAD[data.action](request, _pad_in_view(request, data.target), number)
        case ScoreAction.FIX_SAVE:
            return score_keypad.save_correction(request, _pad_in_view(request, data.target))
        case ScoreAction.FIX_ENDING:
            return score_keypad.correct_ending(request, _pad_in_view(request, data.target), number)
        case ScoreAction.REPLACE:
            _answer_new_sheet(request, _pad_in_view(request, data.target), data.detail)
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
    shown = storage.newest_first(tx, chat_id, skip=page * history.PER_PAGE)
    listed = list(islice(shown, history.PER_PAGE))
    return history.history(request.chat_texts, listed, page, zone_of(tx, chat_id))


def _command(data: CallbackData[ScoreAction]) -> PadCommand:
    if data.action is ScoreAction.TIMER:
        return timer.StartTimer(text=f"{data.detail} s") if data.detail else timer.StopTimer()
    return data.command(PadCommand)


def _execute(request: Request, data: CallbackData[ScoreAction]) -> str:
    tx, actor, texts, command = request.tx, request.actor, request.chat_texts, _command(data)
    try:
        result = service.execute(tx, actor, data.target, command, data.token, request.venue)
    except Refusal as refusal:
        _after_stale_tap(request, data.target, command, refusal)
        raise
    pad = result.state
    if data.detail == ScoreAction.PAST:  # the button is on a past game's page
        _show(request, history.past_game(texts, pad, zone_of(tx, request.where.chat_id)))
    elif isinstance(command, round_entry.SetEnding):
        score_keypad.open_next(request, pad)
    elif pad.in_view:
        _follow_in_display(request, data.action, result)
    if isinstance(command, players.Claim) and not request.private:
        request.reply(f"claimed:{actor.id}", notices.claimed(texts, pad, actor, command.seat))
    elif isinstance(command, players.Unclaim) and command.member:  # on that announcement
        _show(request, Screen(lines(sheet_changes.tell(texts, result.changes[0]))))
    if result.toast.key or not result.changes or isinstance(command, round_entry.SetEnding):
        return said(request.texts, result.toast)
    return sheet_changes.tell(request.texts, result.changes[0]).striptags()


def _after_stale_tap(request: Request, pad_id: int, command: PadCommand, refusal: Refusal) -> None:
    """The sheet may not yet show a round that was begun in the app. Both sides are told."""
    tx, clashed = request.tx, refusal.reason == "out-already"
    if (pad := catch_up(tx, pad_id)) and clashed and isinstance(command, round_entry.SetEnding):
        out = {} if isinstance(command.ending, str) else {command.ending: OUT}
        theirs = round_entry.Disagree(number=len(pad.sheet.rounds) + 1, hands=out)
        service.carry_out(tx, request.actor, pad, theirs)


def _follow_in_display(request: Request, action: ScoreAction, result: service.PadResult) -> None:
    pad, actor = result.state, request.actor
    told = [problem_text(request.chat_texts, each, whose) for whose, each in result.complaints]
    with changing_display(request.tx, pad) as display:
        display.prompts.pop(actor.id, None)
        if told:
            display.ask(pad, actor, PromptKind.ROUND, "", told, request.tx.now)
        if (panel := display.panels.get(actor.id)) and panel.page and not panel.keypad:
            panel.unanswered = 0
            display.changed_in_menu |= bool(result.changes)
            if action in _CLOSES_THE_MENU:
                display.close_panel(actor.id)
            elif action is ScoreAction.LEAVE:
                panel.turn_to(MenuPage.PLAYERS)


def _show(request: Request, screen: Screen) -> None:
    request.reply("archive", screen, request.tapped.message_id)


def _pad_in_view(request: Request, pad_id: int) -> ScorePad:
    if not (pad := service.load(request.tx, pad_id, request.venue)).in_view:
        raise Refusal("sheet-put-away")
    return pad


def _open_menu(request: Request, pad: ScorePad, detail: str) -> None:
    """`detail` is `page/number`, and empty closes the panel. Format 1 may put "!" in front."""
    expect(pad.stage is not Stage.PREVIEW)
    page, _, digits = detail.lstrip("!").partition("/")
    with showing(request, pad) as (display, panel):
        if page in tuple(MenuPage) and page not in KEYPAD_PAGES:
            panel.turn_to(MenuPage(page), int(digits) if digits.isdecimal() else 0)
        else:
            display.close_panel(request.actor.id)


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
        display.ask(pad, request.actor, PromptKind(kind), about, [], request.tx.now)


def _answer_new_sheet(request: Request, pad: ScorePad, detail: str) -> None:
    asked, actor = load_display(request.tx, pad.id).new_sheet, request.actor
    serial, _, answer = detail.partition("/")
    if not asked or str(asked.serial) != serial:
        raise Refusal("old-button")
    if answer == "new":
        service.keep_score(request.tx, actor, request.venue, asked.names, in_place_of=pad.id)
        return
    if actor.id != asked.asker:
        require_right(pad, actor)
    with changing_display(request.tx, pad) as display:
        display.new_sheet = None
