"""What a phrase may mean, and a phrase as it was found in a typed hand."""

from dataclasses import dataclass
from enum import StrEnum

from engine.editions import Edition


class Kind(StrEnum):
    """config/card-words/en.toml has examples of each."""

    CARD = "card"
    COLOR = "color"
    NUMBER = "number"  # A card, a count or a total, depending on what stands beside it.
    COUNT = "count"
    CLASSIFIER = "classifier"
    TIMES = "times"
    AND = "and"
    PLUS = "plus"
    MINUS = "minus"
    POINTS = "points"
    EQUALS = "equals"
    FILLER = "filler"
    ME = "me"
    OUT = "out"
    KO = "ko"
    SAT_OUT = "sat-out"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Meaning:
    kind: Kind
    phrase: str
    face: str | None = None
    color: str | None = None
    number: int = 0  # A number's or a count's value, or the 4 of a plain `+4`.
    plural: bool = False
    language: str | None = None  # None for notation, and for a mixture of languages.

    def fits(self, edition: Edition) -> bool:
        has_face = self.face is None or self.face in edition.faces
        return has_face and (self.color is None or self.color in edition.colors)


@dataclass(frozen=True, slots=True)
class Term:
    meaning: Meaning
    typed: str
    touches: bool = False  # There is no space between it and the term before.
    others: tuple[Meaning, ...] = ()  # What else it may mean here.
    added: bool = False  # It starts with a plus that may be adding, as in `5+2`.
    trails: bool = False  # It is a count for the card before it, as in `skip x3`.

    @property
    def kind(self) -> Kind:
        return self.meaning.kind

    @property
    def number(self) -> int:
        return self.meaning.number

    @property
    def spoken(self) -> bool:
        """Whether it is a number in words."""
        return self.kind is Kind.NUMBER and not self.meaning.phrase.isdigit()


NOTHING = Term(Meaning(Kind.AND, ""), "")  # What stands before and after a hand.
