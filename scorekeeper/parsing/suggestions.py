"""Refusals that name the nearest thing a player could have meant."""

from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.editions import Edition, editions
from scorekeeper.normalise import fold
from scorekeeper.parsing.meanings import Kind, Meaning
from scorekeeper.parsing.vocabulary import vocabulary
from scorekeeper.problems import Problem

_QUOTED_LENGTH = 40
_SUGGESTED = (Kind.CARD, Kind.COLOR, Kind.NUMBER, Kind.OUT, Kind.KO, Kind.SAT_OUT, Kind.TIME)
# How alike, from 0 to 1. A phrase needs more, or its good words would carry any bad one.
_LIKE_A_WORD = 0.7
_LIKE_A_PHRASE = 0.8


class NotUnderstood(Exception):
    """Words that the edition has no meaning for. The slow search for a suggestion comes later."""

    def __init__(
        self, typed: str, around: Sequence[str] = (), lacking: Meaning | None = None
    ) -> None:
        self.typed = typed
        self.around = around  # With its neighbours: the slip may be in `putar blik` as a whole.
        self.lacking = lacking  # What it means in another edition.

    def problem(self, edition: Edition, language: str | None) -> Problem:
        if self.lacking:
            return _lacking(self.typed, self.lacking, edition, language)
        tries = [(self.typed, _LIKE_A_WORD), *((each, _LIKE_A_PHRASE) for each in self.around)]
        found = [
            (*nearest, typed)
            for typed, cutoff in tries
            if (nearest := _nearest(typed, cutoff, edition, language))
        ]
        if not found:
            return Problem("word-unknown", text=quoted(self.typed))
        _, suggestion, typed = max(found)
        return Problem("word-misspelt", text=quoted(typed), suggestion=suggestion)


def quoted(typed: str) -> str:
    """The text shortened to one line, to be quoted in a refusal."""
    line = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(typed.split()))
    return line if len(line) <= _QUOTED_LENGTH else line[: _QUOTED_LENGTH - 1] + "…"


def is_misspelt(word: str, edition: Edition) -> bool:
    """Whether an unknown word is close to one that a hand may have, in any language."""
    nearest = _nearest(word, _LIKE_A_WORD, edition, None)
    return nearest is not None and nearest[0] < 1  # With only other accents, it is another word.


def _nearest(
    typed: str, cutoff: float, edition: Edition, language: str | None
) -> tuple[float, str] | None:
    spellings, written = _suggestions(edition.name, language)
    nearest = process.extractOne(
        fold(typed), spellings, scorer=OSA.normalized_similarity, score_cutoff=cutoff
    )
    return (nearest[1], written[nearest[2]]) if nearest else None


@cache
def _suggestions(edition: str, language: str | None) -> tuple[list[str], list[str]]:
    """The phrases worth suggesting, folded and as written."""
    listed = vocabulary().of(editions()[edition], language)
    simple = (each for each in listed if each.kind in _SUGGESTED and each.number <= 100)
    written = list(dict.fromkeys(each.phrase for each in simple))
    return list(map(fold, written)), written


def _lacking(typed: str, meaning: Meaning, edition: Edition, language: str | None) -> Problem:
    """Refuse a card or a colour that only another edition has."""
    kind = Kind.CARD if meaning.face else Kind.COLOR
    if meaning.face and meaning.face.isdigit():
        known = [key for key in edition.faces if key.isdigit()]
    else:
        listed = vocabulary().of(edition, language or meaning.language) or vocabulary().of(edition)
        known = [each.phrase for each in listed if each.kind is kind]

    def likeness(phrase: str) -> tuple[float, float]:
        # Whole words in common count before letters, so that `skip` finds `skip all`.
        pair = fold(meaning.phrase), fold(phrase)
        return fuzz.token_set_ratio(*pair), fuzz.ratio(*pair)

    code = "card-lacking" if kind is Kind.CARD else "color-lacking"
    nearest = max(known, key=likeness)
    return Problem(code, text=quoted(typed), edition=edition.name, suggestion=nearest)
