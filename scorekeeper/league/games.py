"""Past games, and which of their players are the same person."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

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

    def counts_for(self, entrant: Entrant) -> bool:
        """Whoever leaves a game that the bot deals has lost it, even if it is never finished."""
        return self.over or (entrant.result.left and not self.real_cards)

    def pairs(self) -> Iterator[tuple[Entrant, Entrant]]:
        """Each two opponents in a finished game. The first came ahead of the second, or level."""
        for one, other in combinations(self.entrants if self.over else (), 2):
            if not one.result.team or one.result.team != other.result.team:
                yield one, other


def identify(games: Sequence[PastGame]) -> None:
    """Takes a chat's games, oldest first. An unclaimed name counts for whoever last claimed it."""
    spellings = _spellings(games)
    results = (each.result for game in games for each in game.entrants)
    claimed = {spellings[result.name]: result.member for result in results if result.member}
    for game in games:
        for entrant in game.entrants:
            name, member = entrant.result.name, entrant.result.member
            if member or entrant.computer:
                entrant.who = member or name
            elif game.with_friends:  # someone forgotten, and each table has its own aliases
                entrant.who = f"{game.id} {name}"
            else:
                entrant.who = claimed.get(spellings[name], spellings[name])
        seats_held = Counter(each.who for each in game.entrants)
        for entrant in game.entrants:
            if seats_held[entrant.who] > 1 and not entrant.result.member:
                entrant.who = spellings[entrant.result.name]


def _spellings(games: Sequence[PastGame]) -> dict[str, str]:
    """Capitals and accents do not matter, unless they told apart two players at one table."""
    folded = {name: fold(name) for name in {e.result.name for g in games for e in g.entrants}}
    clashing = set()
    for game in games:
        at_table = [folded[each.result.name] for each in game.entrants if not each.computer]
        clashing |= {each for each in at_table if at_table.count(each) > 1}
    return {name: name if short in clashing else short for name, short in folded.items()}
