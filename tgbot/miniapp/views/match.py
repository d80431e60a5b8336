"""What follows a match's result: the chart of its rounds, and what it did to the ratings."""

from scorekeeper.league.games import PastGame
from tgbot.league.model import Scope
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views import charts
from tgbot.people.names import short_name
from tgbot.phrases import league as words
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def blocks(texts: Texts, pad: ScorePad, game: PastGame | None) -> list[Json]:
    chart = charts.race(texts, pad)
    return [*(ratings(texts, game) if game else []), {"heading": chart["label"], "chart": chart}]


def ratings(texts: Texts, game: PastGame) -> list[Json]:
    entries = [
        {"name": short_name(each.result.name, 24), "value": str(each.rating), "change": each.change}
        for each in game.entrants
        if each.rating is not None
    ]
    note, heading = words.why_unrated(texts, game), texts.plain(f"stats-rating-{Scope.of(game)}")
    return [{"heading": heading, "note": note, "entries": entries}] if entries or note else []
