"""A file that has been read, shown for checking before it is imported."""

from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import PromptKind
from tgbot.chat.screens.scorepad import scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, to_type
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def screen(texts: Texts, pad: ScorePad) -> Screen:
    if not (preview := pad.preview):
        return Screen(texts.html("import-dropped"))
    sheet = pad.sheet
    read = texts.html("import-read", file=preview.file_name, count=len(sheet.rounds))
    cancel = button(texts, pad, ScoreAction.DELETE, key="cancel")
    if preview.if_running:
        text = paragraphs(read, texts.html("problem-sheet-running-or-per-round"))
        kinds = [[button(texts, pad, ScoreAction.ROWS, k, k)] for k in ("running", "per-round")]
        return Screen(text, [*kinds, [cancel]])

    disagreements = (
        texts.html("sheet-disagreement", **each | {"player": short_name(str(each["player"]))})
        for each in preview.disagreements
    )
    left_out = texts.html("sheet-left-out", headers=", ".join(preview.ignored))
    text = paragraphs(
        read,
        lines(
            *(
                f"• {scores.line_name(pad.sheet, line)}: {line.total}"
                for line in pad.standings.lines
            )
        ),
        lines(left_out if preview.ignored else None, *disagreements),
        lines(texts.html(f"method-{sheet.method}-explained"), scores.verdict(texts, pad)),
        texts.html("import-check"),
    )
    keyboard = [*widgets.methods(texts, pad), [to_type(texts, pad, PromptKind.ALL_NAMES)]]
    return Screen(text, [*keyboard, [button(texts, pad, ScoreAction.IMPORT), cancel]])
