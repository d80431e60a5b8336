"""A chat's past games, and choosing among them by period and kind."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.league.games import PastGame
from tgbot.clock import SECOND

_DAY_STARTS = 6  # o'clock, so that an evening is not cut in two at midnight


class Period(StrEnum):
    TONIGHT = "tonight"
    MONTH = "month"
    ALL_TIME = "all-time"

    def start(self, now: int, zone: tzinfo) -> int:
        day = datetime.fromtimestamp(now / SECOND, zone) - timedelta(hours=_DAY_STARTS)
        first = day.day if self is Period.TONIGHT else 1
        start = datetime(day.year, day.month, first, _DAY_STARTS, tzinfo=zone)
        return int(start.timestamp()) * SECOND


class Scope(StrEnum):
    ALL = "all"
    REAL = "real"
    ONLINE = "online"

    def has(self, game: PastGame) -> bool:
        return self is Scope.ALL or game.real_cards == (self is Scope.REAL)

    @staticmethod
    def of(game: PastGame) -> "Scope":
        return Scope.REAL if game.real_cards else Scope.ONLINE


class Tab(StrEnum):
    RECORD = "record"  # in a private chat
    LEADERBOARD = "leaderboard"
    RIVALS = "rivals"  # in the chat
    REPLAYS = "replays"  # in the app

    @staticmethod
    def read(name: object) -> "Tab | None":
        return next((each for each in Tab if each == name), None)


class Selection(NamedTuple):
    period: Period = Period.ALL_TIME
    scope: Scope = Scope.ALL

    @staticmethod
    def read(fields: Mapping[str, object]) -> "Selection":
        """Whatever is not understood selects everything."""
        return Selection(
            next((each for each in Period if each == fields.get("period")), Period.ALL_TIME),
            next((each for each in Scope if each == fields.get("scope")), Scope.ALL),
        )


@dataclass(frozen=True)
class League:
    chat_id: int
    title: str  # a group's
    zone: tzinfo
    games: list[PastGame]  # oldest first

    def select(self, selection: Selection, now: int) -> list[PastGame]:
        games = self.games
        if selection.period is not Period.ALL_TIME:
            start = selection.period.start(now, self.zone)
            games = [game for game in games if game.played_at >= start and not game.imported]
        return list(filter(selection.scope.has, games))

    def played_by(self, user_id: int) -> "League":
        """For a former member, to whom a later sheet may have given a seat by name alone."""
        own = [g for g in self.games if any(each.result.member == user_id for each in g.entrants)]
        return replace(self, games=own)

    def namesakes(self, user_id: int) -> list[tuple[int, str]]:
        """The pad and the name of each seat that counts for them though they never claimed it."""
        found = ((game.id, game.entrant(user_id)) for game in self.games)
        return [(pad, each.result.name) for pad, each in found if each and not each.result.member]

    def game(self, pad_id: int) -> PastGame | None:
        return next((game for game in reversed(self.games) if game.id == pad_id), None)
