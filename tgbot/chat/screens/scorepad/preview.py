"""A file that has been read, shown for checking before it is imported."""

from collections.abc import Iterator
from dataclasses import asdict

from markupsafe import Markup

from scorekeeper.files import absence
from scorekeeper.files.importing import empty_is_zero
from scorekeeper.files.outcome import Outcome
from scorekeeper.files.totals import Tally
from scorekeeper.sheet import Method, Sheet
from scorekeeper.standings import Standing
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import PromptKind
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.scorepad.widgets import button, option, to_type
from tgbot.chat.screens.screen import Button, Row, Screen, fitted_rows, in_rows, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.phrases import sheet_scores
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.preview import Preview
from tgbot.texts import Texts

_LONGEST_LABEL = 24
_MOST_COLUMNS = 40  # of the page's buttons, as Telegram takes 100 in all


def screen(texts: Texts, pad: ScorePad) -> Screen:
    if not (preview := pad.preview):
        return Screen(texts.html("import-dropped"))
    read, cancel = preview.tally(), button(texts, pad, ScoreAction.DELETE, key="cancel")
    if not preview.is_settled(read):
        question, answers = _question(texts, pad, preview, read)
        return Screen(question, [*answers, [cancel]])

    outcome, method = preview.outcome(pad.sheet, read), pad.sheet.method
    text = paragraphs(
        _title(texts, preview, outcome.rounds),
        lines(*(_player(texts, outcome, line) for line in outcome.standings.lines)),
        lines(*_how_it_was_read(texts, preview, method, read)),
        lines(texts.html(f"method-{method}-explained"), _verdict(texts, outcome)),
        texts.html("import-already-there", number=preview.same_as) if preview.same_as else None,
    )
    if read and preview.adjusting:
        keyboard = _adjustments(texts, pad, preview, read)
        return Screen(paragraphs(text, texts.html("import-adjust")), keyboard)
    changes = [to_type(texts, pad, PromptKind.ALL_NAMES)]
    if read and not read.table.export:
        changes.append(button(texts, pad, ScoreAction.ADJUST, 1))
    other_tab = [button(texts, pad, ScoreAction.TAB)] if preview.has_several_tabs else []
    last_row = [button(texts, pad, ScoreAction.IMPORT), cancel]
    keyboard = [*widgets.methods(texts, pad), *fitted_rows(changes), other_tab, last_row]
    return Screen(paragraphs(text, texts.html("import-check")), keyboard)


def _title(texts: Texts, preview: Preview, rounds: int) -> Markup:
    file = preview.file_name
    if preview.has_several_tabs and preview.tab is not None:
        file += f" ({_label(preview.tables[preview.tab].name)})"
    return texts.html("import-read", file=file, count=rounds)


def _question(
    texts: Texts, pad: ScorePad, preview: Preview, read: Tally | None
) -> tuple[Markup, list[Row]]:
    if preview.tab is None:
        names = enumerate(_label(table.name) for table in preview.tables)
        tabs = [option(pad, ScoreAction.TAB, name or "?", tab) for tab, name in names]
        unread = texts.html("import-unread", names=", ".join(map(_label, preview.unread)))
        asked = texts.html("import-which-tab", file=preview.file_name)
        return paragraphs(asked, unread if preview.unread else None), in_rows(tabs, 2)

    title = _title(texts, preview, read.table.rounds if read else len(pad.sheet.rounds))
    if read and (doubtful := preview.choices.in_doubt(read.table)):
        column, about = read.table.columns[doubtful[0]], f"{preview.tab}/{doubtful[0]}"
        numbers = ", ".join([str(cell) for cell in column.cells if isinstance(cell, int)][:4])
        asked = texts.html("import-is-player", name=_label(column.name), numbers=numbers or "–")
        answers = [
            button(texts, pad, ScoreAction.COLUMN, f"{about}/1", "a-player"),
            button(texts, pad, ScoreAction.COLUMN, f"{about}/0", "not-a-player"),
        ]
        return paragraphs(title, asked), [answers]
    asked = texts.html("problem-sheet-running-or-per-round")
    return paragraphs(title, asked), _rows(texts, pad, None)


def _line_name(outcome: Outcome, line: Standing) -> str:
    seats = [seat for each in outcome.standings.lines for seat in each.seats]
    return sheet_scores.line_name(Sheet(seats=seats), line)


def _verdict(texts: Texts, outcome: Outcome) -> Markup:
    if not (winners := outcome.standings.winners):
        return texts.html("import-unfinished")
    names = ", ".join(_line_name(outcome, line) for line in winners)
    return texts.html("sheet-won", names=names, count=len(winners))


def _player(texts: Texts, outcome: Outcome, line: Standing) -> str:
    """Their total, and whatever makes it differ from the sum of their column."""
    told = [f"• {_line_name(outcome, line)}: {line.total}"]
    if line.first >= outcome.rounds:
        return f"{told[0]} · {texts.plain('import-never-played')}"
    if line.first:
        told.append(texts.plain("import-joined", round=line.first + 1, start=line.start))
    if missed := outcome.sat_out.get(line.seats[0].id):
        told.append(texts.plain("import-missed", count=len(missed), points=sum(missed)))
    if line.last is not None:
        told.append(texts.plain("import-left", round=line.last + 1))
    return " · ".join(told)


def _how_it_was_read(
    texts: Texts, preview: Preview, method: Method, read: Tally | None
) -> Iterator[Markup]:
    if read and not read.table.export:
        if read.running:
            yield texts.html("import-running", games=len(read.fresh_starts) + 1)
        if absence.has_unclear_cells(read, method):
            zero = empty_is_zero(read, preview.choices)
            yield texts.html("import-empty-zero" if zero else "import-empty-absent")
    if ignored := read.ignored if read else preview.ignored:
        yield texts.html("sheet-left-out", headers=", ".join(map(_label, ignored[:10])))
    for each in map(asdict, read.disagreements[:5]) if read else preview.disagreements:
        yield texts.html("sheet-disagreement", **each | {"player": _label(str(each["player"]))})


def _adjustments(texts: Texts, pad: ScorePad, preview: Preview, read: Tally) -> list[Row]:
    def column(position: int) -> Button:
        counted, name = position in read.columns, _label(pad.sheet.seats[position].name)
        detail = f"{preview.tab}/{position}/{int(not counted)}"
        return option(pad, ScoreAction.COLUMN, name, detail, counted)

    spare = [at for at in range(len(read.table.columns)) if at not in read.columns]
    shown = sorted([*read.columns, *spare][:_MOST_COLUMNS])
    # Back comes first, so that a second tap on it does not land on Import or Cancel.
    keyboard: list[Row] = [[button(texts, pad, ScoreAction.ADJUST, 0, "back")]]
    keyboard += [*in_rows(map(column, shown), 2), *_rows(texts, pad, read.running)]
    if absence.has_unclear_cells(read, pad.sheet.method):
        chosen = "zero" if empty_is_zero(read, preview.choices) else "absent"
        labels = {mean: texts.plain(f"button-empty-{mean}") for mean in ("zero", "absent")}
        keyboard.append([option(pad, ScoreAction.EMPTY, labels[m], m, m == chosen) for m in labels])
    return keyboard


def _rows(texts: Texts, pad: ScorePad, running: bool | None) -> list[Row]:
    return [
        [option(pad, ScoreAction.ROWS, texts.plain(f"button-{kind}"), kind, running is ticked)]
        for kind, ticked in (("running", True), ("per-round", False))
    ]


def _label(text: str) -> str:
    return short_name(text, _LONGEST_LABEL)
