"""Past games, and which of their players are the same person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorekeeper.normalise import fold
from scorekeeper.summary import PlayerResult

Who = int | str  # an account's id, or failing that a name


@dataclass(slots=True)
class Entrant:
    """One player in one game."""

    result: PlayerResult
    computer: bool = False
    who: Who = ""
    rating: int | None = None  # after the game, if it was rated
    change: int = 0


@dataclass(slots=True)
class PastGame:
    id: int
    played_at: int
    entrants: list[Entrant]  # best first
    over: bool
    real_cards: bool
    with_friends: bool = False  # at a table that has no group
    imported: bool = False  # so its date is only that of the import

    @property
    def with_computers(self) -> bool:
        return any(each.computer for each in self.entrants)

    def entrant(self, who: Who) -> Entrant | None:
        return next((each for each in self.entrants if each.who == who), None)

    def pairs(self) -> Iterator[tuple[Entrant, Entrant]]:
        """Each two players of whom the first finished ahead of the second."""
        for place, ahead in enumerate(self.entrants if self.over else ()):
            for behind in self.entrants[place + 1 :]:
                if ahead.result.rank < behind.result.rank:
                    yield ahead, behind


def identify(games: Sequence[PastGame]) -> None:
    """Takes a chat's games, oldest first. An unclaimed name counts for whoever last claimed it."""
    results = [each.result for game in games for each in game.entrants]
    folded = {name: fold(name) for name in {result.name for result in results}}
    claimed = {folded[result.name]: result.member for result in results if result.member}
    for game in games:
        taken: set[Who | None] = {each.result.member for each in game.entrants}
        for entrant in game.entrants:
            name, member = entrant.result.name, entrant.result.member
            entrant.who = member or claimed.get(folded[name]) or folded[name]
            # Someone else has the name: a namesake at the same table, or a person and a computer.
            if entrant.computer or (not member and entrant.who in taken):
                entrant.who = name
            taken.add(entrant.who)
