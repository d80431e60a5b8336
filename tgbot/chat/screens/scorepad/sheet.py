"""A pad's main message, from gathering the players to the final points."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from scorekeeper import dealer
from scorekeeper.sheet import MIN_SEATS
from tgbot.app_links import Place
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import MenuPage, PromptKind
from tgbot.chat.screens import buttons, countdown
from tgbot.chat.screens.scorepad import entry, preview, scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, to_page, to_type
from tgbot.chat.screens.screen import Row, Screen, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.phrases import sheet_scores, sheets
from tgbot.scorepads import setup
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.texts import Texts


def main(texts: Texts, pad: ScorePad, now: int) -> Screen:
    if pad.stage is Stage.PREVIEW:
        return preview.screen(texts, pad)
    if pad.deleted:
        return Screen(texts.html("sheet-deleted"), [[button(texts, pad, ScoreAction.RESTORE)]])
    screen = _by_stage(texts, pad, now)
    words, private = texts.plain("button-open-sheet"), pad.chat_id > 0
    to_app = buttons.open_app(texts, words, Place.SHEET, pad.id, private)
    return replace(screen, keyboard=[*screen.keyboard, to_app]) if to_app else screen


def _by_stage(texts: Texts, pad: ScorePad, now: int) -> Screen:
    if pad.stage is Stage.GATHERING and pad.unsure_names:
        return _one_name_or_several(texts, pad)
    if pad.stage is Stage.GATHERING:
        return _gathering(texts, pad)
    if pad.stage is Stage.DRAW:
        return _dealer_draw(texts, pad)
    if pad.open and pad.entering:
        return entry.entering(texts, pad)

    text = summary(texts, pad)
    if not pad.open:
        return Screen(paragraphs(text, texts.html("sheet-put-away")))
    text, last_row = (
        paragraphs(text, scores.latest_changes(texts, pad)),
        widgets.last_row(texts, pad),
    )
    if pad.standings.winners:
        go_on = [button(texts, pad, ScoreAction.GO_ON), button(texts, pad, ScoreAction.REMATCH)]
        return Screen(text, [go_on, last_row])
    text = paragraphs(text, _coming_round(texts, pad, now))
    may_draw = not (pad.sheet.rounds or pad.sheet.draws)
    before = [*_timer(texts, pad), *[button(texts, pad, ScoreAction.OPEN_DRAW)] * may_draw]
    return Screen(text, [*entry.who_went_out(texts, pad), before, last_row])


def summary(texts: Texts, pad: ScorePad) -> Markup:
    sheet = pad.sheet
    if not sheet.rounds:
        return paragraphs(_title(texts, pad), lines(*sheet_scores.draws(texts, sheet)), _seats(pad))
    ranking = (scores.standing(texts, pad, line) for line in pad.standings.ranked)
    return paragraphs(
        _title(texts, pad),
        scores.round_in_full(texts, pad, len(sheet.rounds) - 1),
        lines(texts.html("sheet-standings"), *ranking),
        lines(*sheet_scores.verdict(texts, pad)),
    )


def _title(texts: Texts, pad: ScorePad) -> Markup:
    return texts.html("sheet-title", setup=sheets.setup(texts, pad))


def _seats(pad: ScorePad) -> Markup:
    return lines(*(f"• {sheet_scores.line_name(pad.sheet, line)}" for line in pad.standings.lines))


def _coming_round(texts: Texts, pad: ScorePad, now: int) -> Markup:
    ends = pad.timers.get(Alarm.TIME_UP)
    return lines(
        sheet_scores.coming_round(texts, pad),
        texts.html("timer-running", when=countdown.countdown(texts, ends, now)) if ends else None,
        texts.html("who-went-out"),
    )


def _timer(texts: Texts, pad: ScorePad) -> Row:
    if Alarm.TIME_UP in pad.timers:
        return [button(texts, pad, ScoreAction.TIMER, key="stop-timer")]
    if not pad.round_seconds:
        return []
    label = texts.plain("button-start-timer", length=sheets.timer_length(pad.round_seconds))
    return [widgets.option(pad, ScoreAction.TIMER, label, pad.round_seconds)]


def _gathering(texts: Texts, pad: ScorePad) -> Screen:
    keyboard = [[to_type(texts, pad, PromptKind.NAMES), button(texts, pad, ScoreAction.SIT)]]
    again = None
    if last := pad.last_table:
        again = texts.html("last-table", names=", ".join(short_name(s.name) for s in last.seats))
        keyboard.insert(0, [button(texts, pad, ScoreAction.AGAIN)])
    cancel = button(texts, pad, ScoreAction.DELETE, key="cancel")
    keyboard.append([to_page(texts, pad, MenuPage.SETTINGS), cancel])
    if len(pad.sheet.seats) >= MIN_SEATS:
        keyboard.append([button(texts, pad, ScoreAction.READY)])
    text = paragraphs(_title(texts, pad), texts.html("who-plays"), _seats(pad), again)
    return Screen(text, keyboard)


def _one_name_or_several(texts: Texts, pad: ScorePad) -> Screen:
    count, answer = (
        len(pad.unsure_names[0].split()),
        partial(widgets.option, pad, ScoreAction.COUNT_NAMES),
    )
    answers = [
        answer(texts.plain("button-one-player"), 1),
        answer(texts.plain("button-several-players", count=count), 0),
    ]
    question = texts.html("one-name-or-several", names=pad.unsure_names[0], count=count)
    text = paragraphs(_title(texts, pad), _seats(pad), question)
    return Screen(text, [answers, [answer(texts.plain("button-cancel"))]])


def _dealer_draw(texts: Texts, pad: ScorePad) -> Screen:
    sheet, waiting = pad.sheet, dealer.yet_to_draw(pad.sheet)
    tie = sheet_scores.tie(texts, sheet)
    drawn = lines(texts.html("draw-explained"), *sheet_scores.draws(texts, sheet), tie)
    whose = texts.html("draw-whose", name=label(sheet, waiting[0])) if waiting else None
    choice = partial(button, texts, pad, ScoreAction.DRAW)
    keyboard = [
        *widgets.card_keys(texts, sheet.deck(), partial(widgets.option, pad, ScoreAction.DRAW)),
        [choice(setup.BACK, "erase"), to_type(texts, pad, PromptKind.DRAWS)],
        [choice(setup.AUTOMATIC, "draw-for-us"), choice(setup.SKIP, "no-draw")],
        [to_page(texts, pad, page) for page in (MenuPage.SETTINGS, MenuPage.TOP)],
    ]
    return Screen(
        paragraphs(
            _title(texts, pad), _seats(pad), scores.latest_changes(texts, pad), drawn, whose
        ),
        keyboard,
    )
