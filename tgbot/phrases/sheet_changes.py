"""Changes to a sheet, in words."""

from itertools import islice, takewhile

from markupsafe import Markup

from tgbot.people.names import short_name
from tgbot.phrases import sheets
from tgbot.scorepads.changes import Change
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_MOST_SHOWN = 3
_WARNINGS = ("overtook", "misnumbered", "too-many")
_CLASH = "disagreed"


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
    return ("⚠️ " if change.what in (*_WARNINGS, _CLASH) else "✏️ ") + tell(texts, change)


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
    return list(islice(shown, _MOST_SHOWN))[::-1]
