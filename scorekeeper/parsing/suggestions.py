"""Refusals that name the nearest thing a player could have meant."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from scorekeeper.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.vocabulary import Kind, Meaning, vocabulary
from scorekeeper.problems import Problem

_QUOTED_LENGTH = 40
# How alike, from 0 to 1. A phrase needs more, or its good words would carry any bad one.
_LIKE_A_WORD = 0.4
_LIKE_A_PHRASE = 0.75


def quoted(typed: str) -> str:
    """The text shortened to one line, to be quoted in a refusal."""
    line = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(typed.split()))
    return line if len(line) <= _QUOTED_LENGTH else line[: _QUOTED_LENGTH - 1] + "…"


def unknown(word: str, phrases: Sequence[str], edition: Edition) -> Problem:
    """`phrases` are the word with its neighbours: the slip may be in `putar blik` as a whole."""
    known = [each.phrase for each in vocabulary().of(edition)]
    candidates = [(word, _LIKE_A_WORD), *((phrase, _LIKE_A_PHRASE) for phrase in phrases)]
    found = []
    for typed, cutoff in candidates:
        nearest = process.extractOne(
            typed, known, scorer=OSA.normalized_similarity, processor=fold, score_cutoff=cutoff
        )
        if nearest:
            found.append((nearest[1], typed, nearest[0]))
    if not found:
        return Problem("word-unknown", text=quoted(word))
    _, typed, suggestion = max(found)
    return Problem("word-misspelt", text=quoted(typed), suggestion=suggestion)


def lacking(typed: str, meaning: Meaning, edition: Edition) -> Problem:
    """Refuse a card or a colour that only another edition has."""
    kind = Kind.CARD if meaning.face else Kind.COLOR
    if meaning.face and meaning.face.isdigit():
        known = [Meaning(kind, key) for key in edition.faces if key.isdigit()]
    else:
        alike = (each for each in vocabulary().of(edition) if each.kind is kind)
        known = [each for each in alike if not (each.face or "").isdigit()]

    def likeness(other: Meaning) -> tuple[bool, float, float]:
        # Whole words in common count before letters, so that `skip` finds `skip all`.
        pair = fold(meaning.phrase), fold(other.phrase)
        return other.language == meaning.language, fuzz.token_set_ratio(*pair), fuzz.ratio(*pair)

    code = "card-lacking" if kind is Kind.CARD else "color-lacking"
    nearest = max(known, key=likeness).phrase
    return Problem(code, text=quoted(typed), edition=edition.name, suggestion=nearest)
