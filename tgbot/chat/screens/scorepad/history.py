"""/history."""

from collections.abc import Sequence
from datetime import tzinfo

from markupsafe import Markup

from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.screens.buttons import keep_score
from tgbot.chat.screens.scorepad import files, sheet, widgets
from tgbot.chat.screens.screen import Button, Screen, in_rows, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.phrases import sheets
from tgbot.scorepads.model import Listing, ScorePad
from tgbot.texts import Texts

PER_PAGE = 8


def history(texts: Texts, shown: Sequence[tuple[int, Listing]], page: int, zone: tzinfo) -> Screen:
    """`shown` is one page of listings with their numbers, the newest first."""
    if not (shown or page):
        return Screen(texts.html("history-empty"), [[keep_score(texts)]])
    text = paragraphs(texts.html("history"), *(_listed(texts, n, each, zone) for n, each in shown))
    games = [Button(str(n), str(CallbackData(ScoreAction.PAST, each.id))) for n, each in shown]
    turn = [_to_history(texts, "newer", page - 1)] if page else []
    if shown and shown[-1][0] > 1:
        turn.append(_to_history(texts, "older", page + 1))
    return Screen(text, [*in_rows(games, 4), turn])


def past_game(texts: Texts, pad: ScorePad, zone: tzinfo) -> Screen:
    text = lines(sheets.day(pad.started_at, zone), sheet.summary(texts, pad))
    actions = [ScoreAction.RESTORE if pad.deleted else ScoreAction.DELETE]
    if not (pad.deleted or pad.played_in_chat):
        actions.insert(0, ScoreAction.REOPEN)
    keyboard = [
        files.buttons(texts, pad),
        [widgets.button(texts, pad, action, ScoreAction.PAST) for action in actions],
        [_to_history(texts, "back", 0)],
    ]
    return Screen(paragraphs(text, texts.html("sheet-deleted") if pad.deleted else None), keyboard)


def _to_history(texts: Texts, key: str, page: int) -> Button:
    return Button(texts.plain(f"button-{key}"), str(CallbackData(ScoreAction.HISTORY, token=page)))


def _listed(texts: Texts, number: int, listing: Listing, zone: tzinfo) -> Markup:
    summary = listing.summary
    state = "deleted" if listing.deleted else "over" if summary.over else "unfinished"
    players = [f"{'🏆 ' * p.won}{short_name(p.name)} {p.total}" for p in summary.players]
    title = texts.html(
        "history-game",
        number=number,
        day=sheets.day(listing.started_at, zone),
        kind=texts.plain("played-online" if listing.played_in_chat else "played-at-table"),
        count=summary.rounds,
        state=state,
    )
    return lines(title, " · ".join(players[:6]) + " …" * (len(players) > 6))
