"""/stats: a chat's leaderboard, its head-to-head, and a person's own record."""

from typing import NamedTuple

from markupsafe import Markup

from scorekeeper.league.leaderboard import PlayerStats, Rated
from tgbot.app_links import Place
from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Row, Screen, lines, paragraphs
from tgbot.league.figures import Figures, Part, Record, Rivalry
from tgbot.league.model import League, Period, Scope, Selection, Tab
from tgbot.people.names import short_name
from tgbot.phrases import league as words
from tgbot.texts import Texts

LEADERS = 12
_NO_BREAK = "\N{NO-BREAK SPACE}"
_MOST_RATED = 10
_MOST_IN_A_CAPTION = 20
_MOST_RIVALRIES = 20
_MOST_PARTS = _MOST_OWN_RIVALS = 8


class Asked(NamedTuple):
    tab: Tab | None = None  # None for whichever suits the chat
    selection: Selection = Selection()

    @staticmethod
    def read(detail: str) -> "Asked":
        """A button from format 1 has the scope alone."""
        fields = dict(zip(("scope", "period", "tab"), detail.split("/"), strict=False))
        return Asked(Tab.read(fields.get("tab")) or Tab.LEADERBOARD, Selection.read(fields))

    def button(self, label: str) -> Button:
        detail = f"{self.selection.scope}/{self.selection.period}/{self.tab}"
        return Button(label, str(CallbackData(ScoreAction.STATS, detail=detail)))


def leaderboard(texts: Texts, league: League, figures: Figures, asked: Asked) -> Screen:
    leaders = (_leader(texts, figures.place(each), each) for each in figures.players[:LEADERS])
    changes = asked.selection.period is not Period.ALL_TIME
    text = paragraphs(
        _title(texts, figures, asked),
        *leaders,
        *(_ratings(texts, scope, rated, changes) for scope, rated in figures.ratings.items()),
        Markup("<i>{}</i>").format(texts.plain("stats-rating-explained"))
        if figures.ratings
        else None,
        lines(*words.records(texts, figures.players)),
    )
    return Screen(text, _keyboard(texts, league, asked))


def rivals(texts: Texts, league: League, figures: Figures, asked: Asked, user_id: int) -> Screen:
    """The pairs of whoever asked come first, as there may not be room for all."""
    shown: dict[frozenset[object], Rivalry] = {}
    for player in filter(None, [figures.player(user_id), *figures.players[:_MOST_RIVALRIES]]):
        for each in figures.rivalries(player):
            shown.setdefault(frozenset([player.who, each.rival.who]), each)
    told = (_rivalry(texts, each) for each in list(shown.values())[:_MOST_RIVALRIES])
    explained = texts.html("stats-rivals-explained") if figures.games else None
    text = paragraphs(_title(texts, figures, asked), explained, lines(*told))
    return Screen(text, _keyboard(texts, league, asked))


def record(texts: Texts, league: League, own: Record, asked: Asked) -> Screen:
    if not (player := own.player):
        return Screen(_title(texts, own.figures, asked), _keyboard(texts, league, asked))
    rivalries = [_rivalry(texts, each) for each in own.figures.rivalries(player)[:_MOST_OWN_RIVALS]]
    text = paragraphs(
        _heading(texts, asked),
        lines(_bold(words.wins(texts, player)), *words.details(texts, player)),
        *(_part(texts, part, own) for part in own.parts[:_MOST_PARTS]),
        lines(_bold(texts.plain("stats-rivals")), *rivalries) if rivalries else None,
        lines(*words.records(texts, [player])),
    )
    return Screen(text, _keyboard(texts, league, asked))


def rating_changes(texts: Texts, pad_id: int, league: League) -> Markup:
    """What one game did to its players' ratings."""
    if not (game := league.game(pad_id)):
        return Markup()
    told = [
        _rated(each.result.name, each.rating, each.change)
        for each in game.entrants[:_MOST_IN_A_CAPTION]
        if each.rating is not None
    ]
    if not told:
        return lines(words.why_unrated(texts, game))
    return lines(_bold(texts.plain(f"stats-rating-{Scope.of(game)}")), *told)


def _bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def _heading(texts: Texts, asked: Asked) -> Markup:
    title = _bold(texts.plain(f"stats-{asked.tab}"))
    return title + f" · {words.selected(texts, asked.selection)}"


def _title(texts: Texts, figures: Figures, asked: Asked) -> Markup:
    if figures.games:
        return _heading(texts, asked) + f" · {words.counted(texts, figures)}"
    nothing = words.nothing(texts, asked.selection, own=asked.tab is Tab.RECORD)
    return paragraphs(_heading(texts, asked), nothing)


def _leader(texts: Texts, place: int, player: PlayerStats) -> Markup:
    return lines(
        _bold(f"{place}. {short_name(player.name, 20)}"),
        words.wins(texts, player),
        " · ".join(words.details(texts, player)),
    )


def _ratings(texts: Texts, scope: Scope, rated: list[Rated], with_changes: bool) -> Markup:
    told = (
        _rated(each.name, each.rating, each.change if with_changes else None, _NO_BREAK)
        for each in rated[:_MOST_RATED]
    )
    return lines(_bold(texts.plain(f"stats-rating-{scope}")), " · ".join(told))


def _rated(name: str, rating: int, change: int | None, space: str = " ") -> str:
    told = f"{short_name(name)}{space}{rating}"
    return told if change is None else f"{told}{space}({words.signed(change)})"


def _rivalry(texts: Texts, rivalry: Rivalry) -> Markup:
    names = short_name(rivalry.player.name), short_name(rivalry.rival.name)
    told = Markup("{} <b>{} – {}</b> {}").format(names[0], *rivalry.score, names[1])
    return told + f" · {texts.plain('stats-ties', count=rivalry.ties)}" if rivalry.ties else told


def _part(texts: Texts, part: Part, own: Record) -> Markup:
    player = part.figures.player(own.who)
    assert player
    ratings = words.ratings_of(texts, part.figures, own.who)
    return lines(_bold(words.part_name(texts, part)), words.wins(texts, player), *ratings)


def _keyboard(texts: Texts, league: League, asked: Asked) -> list[Row]:
    def choice(name: Period | Scope, selection: Selection) -> Button:
        return asked._replace(selection=selection).button(texts.plain(f"button-stats-{name}"))

    private, chosen = league.chat_id > 0, asked.selection
    if not (private or league.games):
        return [[buttons.play(texts), buttons.keep_score(texts)]]
    tabs = [Tab.RECORD] if private else []
    tabs += [Tab.LEADERBOARD, Tab.RIVALS]
    if asked.tab is Tab.RECORD:
        tabs = [Tab.LEADERBOARD] if league.games else []
    turns = [
        asked._replace(tab=tab).button(texts.plain(f"stats-{tab}"))
        for tab in tabs
        if tab is not asked.tab
    ]
    charts = texts.plain("button-charts")
    return [  # The heading says what is chosen, and a phone has no room for three in a row.
        [
            choice(period, chosen._replace(period=period))
            for period in Period
            if period != chosen.period
        ],
        [choice(scope, chosen._replace(scope=scope)) for scope in Scope if scope != chosen.scope],
        turns,
        buttons.open_app(texts, charts, Place.LEAGUE, league.chat_id, private),
    ]
