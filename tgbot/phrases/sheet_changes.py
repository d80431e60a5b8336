"""Changes to a sheet, in words."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile

from markupsafe import Markup

from tgbot.people.names import short_name
from tgbot.phrases import sheets
from tgbot.scorepads.changes import Change
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_MOST_SHOWN = 3
_WARNINGS = ("overtook", "misnumbered", "too-many")
_CLASHES = ("disagreed", "disagreed-out", "disagreed-time")
_SETTLING = ("corrected", "now-out", "now-time-up")


def tell(texts: Texts, change: Change) -> Markup:
    values = {k: short_name(v, 200) if isinstance(v, str) else v for k, v in change.values.items()}
    match change.values:
        case {"card": str(key)}:
            values["card"] = sheets.card(texts, key)
        case {"edition": str(key)}:
            values["edition"] = sheets.edition(texts, key)
        case {"method": str(key)}:
            values["method"] = texts.plain(f"method-{key}")
    if change.of:
        values["what"] = tell(texts, change.of)
    return texts.html(f"change-{change.what}", by=change.by, **values)


def marked(texts: Texts, change: Change) -> Markup:
    return ("⚠️ " if change.what in _WARNINGS + _CLASHES else "✏️ ") + tell(texts, change)


def since_last_round(pad: ScorePad) -> list[Change]:
    """The few that a sheet shows, oldest first."""
    since = takewhile(lambda change: change.what != "entered", reversed(pad.changes))
    last_step = pad.undo[-1].change.at if pad.undo else 0
    # A claim has a message of its own, and a warning is about the latest step only.
    shown = (
        change
        for change in islice(since, 10 * _MOST_SHOWN)
        if change.what != "claimed" and (change.what not in _WARNINGS or change.at >= last_step)
    )
    return list(islice(chain(shown, _clashes_saved(pad)), _MOST_SHOWN))[::-1]


def _clashes_saved(pad: ScorePad) -> Iterator[Change]:
    """Those from before the last round was saved that nothing has settled, newest first."""
    rounds_passed = 0
    for change in islice(reversed(pad.changes), 10 * _MOST_SHOWN):
        rounds_passed += change.what == "entered"
        about_it = change.values.get("round") == len(pad.sheet.rounds)
        if rounds_passed > 1 or (about_it and change.what in _SETTLING):
            return
        if rounds_passed and about_it and change.what in _CLASHES:
            yield change
