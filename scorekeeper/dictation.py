"""Reads a round as it is typed: `Sari out; Budi r5 +2 wild; Grandma 34`."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from unicodedata import normalize

from rapidfuzz import fuzz

from scorekeeper.editions import Edition
from scorekeeper.folding import fold
from scorekeeper.hands import MAX_LENGTH, is_time_up, read_hand
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, SIDES, Hand, Held, Seat, Side

_AFTER_NAME = re.compile(r"\s*(?:[:=]|[-–—](?=\s))?\s*")
_WORDS_IN_A_NAME = 3


@dataclass
class Part:
    """One hand. With no `seat`, the table is asked whose it is."""

    seat: int | None
    text: str
    called: str = ""  # the name as typed, if it is nobody's for certain


@dataclass
class Dictation:
    parts: list[Part] = field(default_factory=list)
    time_up: bool = False


def side_named(text: str) -> Side | None:
    said = {fold(piece) for piece in re.split(r"[;,\n]", text)}
    named = [side for side in SIDES if said & _phrases(side)]
    return named[0] if len(named) == 1 else None


def names_someone(text: str, seats: Sequence[Seat]) -> bool:
    return _named(normalize("NFC", text).strip(), seats) is not None


def split_round(text: str, seats: Sequence[Seat], deck: Edition) -> Dictation:
    if len(text) > MAX_LENGTH:
        raise Problem("hand-too-long", limit=MAX_LENGTH)
    result = Dictation()
    pieces = re.split(r"([;；\n,，])", normalize("NFC", text))
    for before, piece in zip([";", *pieces[1::2]], pieces[::2], strict=True):
        piece = piece.strip()
        if not piece or side_named(piece):
            continue
        if is_time_up(piece):
            result.time_up = True
            continue
        named = _named(piece, seats)
        may_continue = bool(result.parts) and before not in ";；"
        if may_continue and named and before != "\n" and _reads(piece, deck):
            raise Problem("name-or-card", text=piece[:LONGEST_NAME])
        if named:
            result.parts.append(named)
        elif may_continue and (_reads(piece, deck) or not _guess_at_name(piece, deck).called):
            result.parts[-1].text += f", {piece}"
        else:
            result.parts.append(_guess_at_name(piece, deck))
    return result


def read_part(text: str, deck: Edition) -> Hand:
    """A hand, or sitting out, with or without the figure for it."""
    words, *figure = re.split(r" -?([0-9]{1,4})$", fold(text))
    if words in _phrases("sat-out"):
        return Hand(kind=Held.SAT_OUT, points=int(figure[0]) if figure else None)
    reading = read_hand(text, deck)
    points = reading.points if reading.kind == "total" else None
    return Hand(kind=Held(reading.kind), cards=list(reading.cards), points=points)


def likeliest_first(called: str, seats: Sequence[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: -fuzz.WRatio(fold(called), fold(seat.name)))


def _named(piece: str, seats: Sequence[Seat]) -> Part | None:
    """The longest name at the start, whatever its case, accents and spaces."""
    keys = [_key(seat.name) for seat in seats]
    for end in range(min(len(piece), 2 * LONGEST_NAME), 0, -1):
        if piece[end : end + 1].isalpha() and piece[end - 1].isalpha():
            continue
        called = piece[:end].strip()
        typed = _key(called)
        found = [seat for seat, key in zip(seats, keys, strict=True) if key == typed]
        # "Budi 27" is Budi's 27, though "Budi 2" is at the table too.
        if not found or (piece[end : end + 1].isdigit() and piece[end - 1].isdigit()):
            continue
        rest = _AFTER_NAME.sub("", piece[end:], count=1)
        if len(found) > 1:
            found = [seat for seat in found if seat.name.casefold() == called.casefold()]
            if len(found) != 1 or called.isascii():  # unaccented, it may be either
                return Part(None, rest, called)
        return Part(found[0].id, rest)
    return None


def _guess_at_name(piece: str, deck: Edition) -> Part:
    """Split off the fewest words that leave a hand."""
    if not _reads(piece, deck):
        for gap in list(re.finditer(r"[\s:=]+", piece))[:_WORDS_IN_A_NAME]:
            called, rest = piece[: gap.start()], _AFTER_NAME.sub("", piece[gap.end() :], count=1)
            if _reads(rest, deck) and not _reads(called.partition(" ")[0], deck):
                return Part(None, rest, called[:LONGEST_NAME])
    return Part(None, piece)


def _reads(text: str, deck: Edition) -> bool:
    try:
        read_part(text, deck)
    except Problem:
        return False
    return True


def _key(name: str) -> str:
    return fold(name).replace(" ", "") or name


@cache
def _phrases(meaning: str) -> frozenset[str]:
    folder = files("unotable_config") / "card-words"
    languages = [tomllib.loads(path.read_text("utf-8")) for path in folder.iterdir()]
    return frozenset(fold(p) for each in languages for p in each.get("round", {}).get(meaning, []))
