"""A league's page: its filters, and then blocks that are each a list or a chart."""

from dataclasses import dataclass
from functools import cached_property

from scorekeeper.league.games import Who
from scorekeeper.league.leaderboard import PlayerStats, Rated
from tgbot.app_links import Place
from tgbot.games.replays import PastRound
from tgbot.league.figures import Company, Figures, Part, Record
from tgbot.league.model import League, Period, Scope, Selection, Tab
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views import charts, replay
from tgbot.miniapp.views.controls import leads_to, option
from tgbot.miniapp.views.words import as_text
from tgbot.people.names import short_name
from tgbot.phrases import league as words
from tgbot.texts import Texts

REPLAYS_A_PAGE = 20
_MOST_LISTED = 100


def to_league(texts: Texts, label: str, chat_id: int, **choices: str | int) -> Json:
    assert texts.links
    return leads_to(label, texts.links.key(chat_id, Place.LEAGUE), **choices)


def replays_view(texts: Texts, user_id: int, found: list[PastRound]) -> Json:
    """`found` has one more than a page holds, if there are more."""
    shown, older = found[:REPLAYS_A_PAGE], texts.plain("button-older")
    more = []
    if len(found) > len(shown):
        more.append(to_league(texts, older, user_id, tab=Tab.REPLAYS, before=shown[-1].id))
    return {
        "title": texts.plain("stats-replays"),
        "subtitle": "",
        "filters": [],
        "empty": None if found else texts.plain("stats-no-replays"),
        "blocks": _list("", [replay.listed(texts, each) for each in shown]),
        "actions": more,
    }


@dataclass
class LeagueViews:
    texts: Texts
    league: League
    selection: Selection
    user_id: int

    def of_chat(self, figures: Figures, number: int | None) -> Json:
        """The leaderboard, or the record here of the player who has that number."""
        texts, name = self.texts, words.league_name(self.texts, self.league)
        who = next((who for who, its in self._numbers.items() if its == number), None)
        if who is None or number is None:
            leaders = [self._leader(figures, each) for each in figures.players[:_MOST_LISTED]]
            return self._page(name, figures, tab=Tab.LEADERBOARD) | {
                "blocks": [
                    *_list(texts.plain("stats-leaderboard"), leaders),
                    *self._ratings(figures),
                    *self._records(figures.players),
                ]
            }
        theirs = Figures.of([game for game in figures.games if game.entrant(who)])
        page = self._page(name, theirs, tab=Tab.LEADERBOARD, player=number)
        if not (player := theirs.player(who)):
            return page
        title = texts.plain("stats-of-player", name=short_name(player.name))
        return page | self._record(theirs, player, self._ratings(theirs, who)) | {"title": title}

    def own_record(self, own: Record) -> Json:
        texts = self.texts
        page = self._page(texts.plain("stats-record"), own.figures, tab=Tab.RECORD)
        if not own.player:
            return page
        parts = [self._part(part, own.who) for part in own.parts]
        return page | self._record(
            own.figures, own.player, _list(texts.plain("stats-places"), parts)
        )

    @cached_property
    def _numbers(self) -> dict[Who, int]:
        """In the order in which they first played. A page is never told anyone's user id."""
        everyone = dict.fromkeys(each.who for game in self.league.games for each in game.entrants)
        return {who: number for number, who in enumerate(everyone)}

    def _link(self, label: str, chat_id: int, **choices: str | int) -> Json:
        return to_league(self.texts, label, chat_id, **(self.selection._asdict() | choices))

    def _page(self, title: str, figures: Figures, **choices: str | int) -> Json:
        def choice(field: str, value: Period | Scope) -> Json:
            label = texts.plain(f"button-stats-{value}")
            link = self._link(label, self.league.chat_id, **choices, **{field: value})
            return option(link, value in self.selection)

        texts, own = self.texts, choices["tab"] is Tab.RECORD
        actions = [to_league(texts, texts.plain("stats-replays"), self.user_id, tab=Tab.REPLAYS)]
        if not own:
            actions.append(self._link(texts.plain("stats-record"), self.user_id, tab=Tab.RECORD))
        elif self.league.games:
            label = texts.plain("stats-leaderboard")
            actions.append(self._link(label, self.user_id, tab=Tab.LEADERBOARD))
        return {
            "title": title,
            "subtitle": words.counted(texts, figures) if figures.games else "",
            "filters": [
                [choice("period", period) for period in Period],
                [choice("scope", scope) for scope in Scope],
            ],
            "empty": None if figures.games else words.nothing(texts, self.selection, own),
            "blocks": [],
            "actions": actions,
        }

    def _leader(self, figures: Figures, player: PlayerStats) -> Json:
        name, number = short_name(player.name, 24), self._numbers[player.who]
        return {
            "place": figures.place(player),
            "name": name,
            "about": [words.wins(self.texts, player), words.details(self.texts, player)[0]],
            "share": player.percent_won / 100,
            "own": player.who == self.user_id,
            "action": self._link(name, self.league.chat_id, tab=Tab.LEADERBOARD, player=number),
        }

    def _part(self, part: Part, who: Who) -> Json:
        texts, player = self.texts, part.figures.player(who)
        name = words.part_name(texts, part)
        assert player
        has_league = part.company in (Company.GROUP, Company.OWN_SHEETS)
        return {
            "name": name,
            "about": [words.wins(texts, player), *words.ratings_of(texts, part.figures, who)],
            "share": player.percent_won / 100,
            "action": has_league and self._link(name, part.league.chat_id, tab=Tab.LEADERBOARD),
        }

    def _record(self, figures: Figures, player: PlayerStats, first: list[Json]) -> Json:
        texts = self.texts
        rivals = [
            {
                "name": short_name(each.rival.name, 24),
                "value": "{} – {}".format(*each.score),
                "about": [texts.plain("stats-ties", count=each.ties)] if each.ties else [],
                "share": (each.score[0] + each.ties / 2) / each.games,
            }
            for each in figures.rivalries(player)[:_MOST_LISTED]
        ]
        trend = charts.percent_won(texts, figures.games, player.who, self.league.zone)
        whose = "own" if player.who == self.user_id else "of"
        explained = texts.plain(f"stats-rivals-{whose}", name=short_name(player.name))
        return {
            "record": {
                "percent": player.percent_won if player.games else None,
                "lines": [words.wins(texts, player), *words.details(texts, player)],
            },
            "blocks": [
                *first,
                *_list(texts.plain("stats-rivals"), rivals, explained),
                *([{"heading": trend["label"], "chart": trend}] if trend else []),
                *self._records([player]),
            ],
        }

    def _ratings(self, figures: Figures, only: Who | None = None) -> list[Json]:
        blocks: list[Json] = []
        for scope, everyone in figures.ratings.items():
            if rated := [each for each in everyone if only in (None, each.who)]:
                heading = self.texts.plain(f"stats-rating-{scope}")
                games = [game for game in figures.games if scope.has(game)]
                chart = charts.ratings(self.texts, heading, games, rated, self.league.zone)
                entries = _rated(rated, self.selection.period is not Period.ALL_TIME)
                block = {"heading": heading, "chart": chart, "entries": [] if only else entries}
                blocks.append(block)
        if blocks:
            blocks[0]["note"] = self.texts.plain("stats-rating-explained")
        return blocks

    def _records(self, among: list[PlayerStats]) -> list[Json]:
        told = [{"name": as_text(each)} for each in words.records(self.texts, among)]
        return _list(self.texts.plain("stats-records"), told)


def _list(heading: str, entries: list[Json], note: str = "") -> list[Json]:
    return [{"heading": heading, "note": note, "entries": entries}] if entries else []


def _rated(rated: list[Rated], with_changes: bool) -> list[Json]:
    return [
        {
            "place": 1 + sum(other.rating > each.rating for other in rated),
            "name": short_name(each.name, 24),
            "value": str(each.rating),
            "change": each.change if with_changes else None,
        }
        for each in rated[:_MOST_LISTED]
    ]
