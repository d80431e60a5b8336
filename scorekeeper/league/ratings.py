"""Ratings, by openskill's Plackett-Luce model. They are worked out afresh from the games."""

from collections import defaultdict
from collections.abc import Iterable

from openskill.models import PlackettLuce, PlackettLuceRating

from scorekeeper.league.games import Entrant, PastGame, Who

FIRST_RATING = 1000

# Skills start at 0, because a team's is their sum, and a larger team is no stronger at UNO.
# Luck (beta) is wider than the spread of skill (sigma), as the deal decides so much.
_MODEL = PlackettLuce(mu=0, sigma=150, beta=200, tau=3)


class Ratings:
    """One chat's, as they stand after the games that have been added."""

    def __init__(self) -> None:
        self._skills: dict[tuple[bool, Who], PlackettLuceRating] = defaultdict(_MODEL.rating)

    def add(self, games: Iterable[PastGame]) -> None:
        """Takes games oldest first, and fills in their entrants' ratings."""
        for game in games:
            counts = any(map(game.counts_for, game.entrants))
            if counts and not (game.with_computers or game.with_friends):
                self._rate(game)

    def _rate(self, game: PastGame) -> None:
        if len(teams := _teams(game)) < 2:
            return
        before = [[self._skills[game.real_cards, each.who] for each in team] for team in teams]
        after = _MODEL.rate(before, ranks=[team[0].result.rank for team in teams])
        for team, were, are in zip(teams, before, after, strict=True):
            for entrant, old, new in zip(team, were, are, strict=True):
                if game.counts_for(entrant):
                    self._skills[game.real_cards, entrant.who] = new
                    entrant.rating = FIRST_RATING + round(new.mu)
                    entrant.change = round(new.mu) - round(old.mu)


def _teams(game: PastGame) -> list[list[Entrant]]:
    """Someone who has no partner is a team of one."""
    teams: dict[tuple[int, int], list[Entrant]] = {}
    for entrant in game.entrants:
        if entrant.result.team:
            teams.setdefault((entrant.result.rank, entrant.result.team), []).append(entrant)
    return [*teams.values(), *([each] for each in game.entrants if not each.result.team)]
