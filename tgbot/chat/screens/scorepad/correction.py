"""The panel's pages for correcting a round that is on the sheet."""

from markupsafe import Markup

from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.keypad import Correction
from tgbot.chat.display.pad import MenuPage
from tgbot.chat.screens.scorepad import scores
from tgbot.chat.screens.scorepad.widgets import button, for_seat, to_page
from tgbot.chat.screens.screen import Row, fitted_rows, lines, paragraphs
from tgbot.scorepads import round_entry, rounds
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def page(texts: Texts, pad: ScorePad, fix: Correction, ending: bool) -> tuple[Markup, list[Row]]:
    sheet, played = pad.sheet, fix.round
    seats = [sheet.seat(s) for s in rounds.seats_in(pad, fix.number) if s != played.went_out]
    action = ScoreAction.FIX_ENDING if ending else ScoreAction.FIX_HAND
    keyboard = fitted_rows(for_seat(pad, action, seat) for seat in seats)
    if ending:
        keyboard.append([button(texts, pad, action, round_entry.TIME, "time-ran-out")])
    elif played.scores is None:
        keyboard.append([to_page(texts, pad, MenuPage.FIX_ENDING)])
    if not ending and played != rounds.to_correct(pad, fix.number):
        keyboard.append([button(texts, pad, ScoreAction.FIX_SAVE)])
    text = paragraphs(
        lines(texts.html("entry-correcting", round=fix.number), scores.hands(texts, sheet, played)),
        texts.html("who-went-out" if ending else "entry-change"),
    )
    return text, keyboard
