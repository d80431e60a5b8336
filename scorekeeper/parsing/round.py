"""Reads a round as it is typed: `Sari out; Budi r5 +2 wild; Grandma 34`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from unicodedata import normalize

from rapidfuzz import fuzz

from scorekeeper.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import MAX_LENGTH, is_time_up, read_hand
from scorekeeper.parsing.vocabulary import phrases, without_bullet
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MAX_SEATS, SIDES, Hand, HandKind, Seat, Side

_AFTER_NAME = re.compile(r"\s*(?:[:=]|→|->|[-–—](?=\s))?\s*")
_BETWEEN_HANDS = " ./|"
_WORDS_IN_A_NAME = 3
_MOST_PARTS = 2 * MAX_SEATS


class Ambiguous(Problem):
    """The text can be read in several ways that score differently. The likeliest comes first."""

    def __init__(self, text: str, readings: list[Hand], named: str) -> None:
        super().__init__("hand-ambiguous", text=text, readings=named)
        self.readings = readings


@dataclass
class Part:
    """One hand. If `seat` is None, the players are asked whose it is."""

    seat: int | None
    text: str
    called: str = ""  # the name as typed, if it matches no single player


@dataclass
class TypedRound:
    parts: list[Part] = field(default_factory=list)
    time_up: bool = False
    number: int | None = None  # from a heading, such as `Round 5:`


def side_named(text: str) -> Side | None:
    said = {fold(piece) for piece in re.split(r"[;,\n]", text)}
    named = [side for side in SIDES if said & phrases(side)]
    return named[0] if len(named) == 1 else None


def figures_only(text: str) -> list[int] | None:
    """The numbers of `12 30 0`, if the text is nothing but two or more whole numbers."""
    figures = re.split(r"[\s,;/]+", text.strip())
    whole = len(figures) > 1 and all(re.fullmatch("[0-9]{1,4}", each) for each in figures)
    return list(map(int, figures)) if whole else None


def is_about_scores(text: str, seats: Sequence[Seat], deck: Edition) -> bool:
    return _named(normalize("NFC", text).strip(), seats) is not None or _stands_alone(text, deck)


def split_round(text: str, seats: Sequence[Seat], deck: Edition) -> TypedRound:
    if len(text) > MAX_LENGTH:
        raise Problem("hand-too-long", limit=MAX_LENGTH)
    result, named = TypedRound(), None
    for before, piece in _pieces(normalize("NFC", text), seats, deck):
        if not piece or side_named(piece):
            continue
        if len(result.parts) >= _MOST_PARTS:
            raise Problem("too-many-players", limit=MAX_SEATS)
        if is_time_up(piece):
            result.time_up = True
            continue
        may_continue = bool(result.parts) and before not in ";；"
        in_a_list = may_continue and not named  # in "5, 7 Budi", the 5 may be Budi's too
        named = _named(piece, seats) or (None if in_a_list else _named_last(piece, seats, deck))
        if may_continue and named and before != "\n" and _reads(piece, deck):
            raise Problem("name-or-card", text=piece[:LONGEST_NAME])
        if named:
            named.text = _without_verb(named.text, deck)
            result.parts.append(named)
        elif may_continue and (_reads(piece, deck) or not _guess_at_name(piece, deck).called):
            result.parts[-1].text += f", {piece}"
        else:
            result.parts.append(_guess_at_name(piece, deck))
    return result


def read_part(text: str, deck: Edition, language: str = "en") -> Hand:
    """A hand, or sitting out, with or without the figure for it."""
    words, *figure = re.split(r" -?([0-9]{1,4})$", fold(text))
    if words in phrases("sat-out"):
        return Hand(kind=HandKind.SAT_OUT, points=int(figure[0]) if figure else None)
    reading = read_hand(text, deck)
    points = reading.points if reading.kind == "total" else None
    return Hand(kind=HandKind(reading.kind), cards=list(reading.cards), points=points)


def likeliest_first(called: str, seats: Sequence[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: -fuzz.WRatio(fold(called), fold(seat.name)))


def _pieces(text: str, seats: Sequence[Seat], deck: Edition) -> Iterator[tuple[str, str]]:
    """Each stretch of the text, and the separator before it. A name needs no separator."""
    is_list = without_bullet(text) != text  # or the 7 of "Budi 5, 7. Minh 3" would be lost
    cut = re.split(r"([;；\n,，])", text)
    for before, piece in zip([";", *cut[1::2]], cut[::2], strict=True):
        piece = piece.strip()
        may_have_bullet = is_list and before not in ",，"
        bare = (without_bullet(piece) if may_have_bullet else piece).removeprefix("@")
        if not _named(piece, seats) and _named(bare, seats):
            piece = bare
        while hands := _cut_at_name(piece, seats, deck):
            first, piece = hands
            yield before, first
            before = ";"
        yield before, piece


def _cut_at_name(piece: str, seats: Sequence[Seat], deck: Edition) -> tuple[str, str] | None:
    """Split `Sari out Budi 34` in two, unless the name is also a card's word, as Lam (blue) is."""
    named = _named(piece, seats)
    rest = named.text if named else piece
    initials = {_key(seat.name)[0] for seat in seats}
    for gap in re.finditer(r"[\s./|]+@?", rest):
        head, tail = rest[: gap.start()], rest[gap.end() :]
        following = _named(tail, seats) if fold(tail[:1])[:1] in initials else None
        if not (head and following and following.text):
            continue
        if _could_be_cards(_without_verb(head, deck), tail, deck):
            return None
        before, _, last = head.rpartition(" ")
        head = before if before and fold(last) in phrases("and") else head
        head = head.rstrip(_BETWEEN_HANDS)
        if named or _stands_alone(head, deck):  # "Aunt Sari 34" may be another Sari's
            return piece[: len(piece) - len(rest)] + head, tail
        return None
    return None


def _could_be_cards(head: str, tail: str, deck: Edition) -> bool:
    """Whether the name that starts `tail` is also a card's word, alone or in a phrase."""
    words = tail.split()[:_WORDS_IN_A_NAME]
    phrases_on = (" ".join([head, *words[:count]]) for count in range(1, len(words) + 1))
    return any(_reads(text, deck) for text in (f"{words[0]} 5", *phrases_on))


def _stands_alone(text: str, deck: Edition) -> bool:
    said = is_time_up(text) or side_named(text) or _reads(text, deck)
    return bool(said or _guess_at_name(text, deck).called)


def _named_last(piece: str, seats: Sequence[Seat], deck: Edition) -> Part | None:
    """`34 Budi`, or `out: Sari`."""
    for gap in list(re.finditer(r"[\s:=]+", piece))[-_WORDS_IN_A_NAME:]:
        hand, named = piece[: gap.start()], _named(piece[gap.end() :], seats)
        if named and not named.text and _reads(hand, deck) and not _reads(piece, deck):
            return replace(named, text=hand)
    return None


def _without_verb(text: str, deck: Edition) -> str:
    """Drop the verb from `has 34`, which followed a name."""
    verb, _, rest = text.partition(" ")
    is_verb = fold(verb) in phrases("has") and not _reads(text, deck)
    return rest if rest and is_verb and fold(text) not in phrases("ko") else text


def _named(piece: str, seats: Sequence[Seat]) -> Part | None:
    """The longest name at the start, whatever its case, accents and spaces."""
    keys = [_key(seat.name) for seat in seats]
    longest, ends = max(map(len, keys), default=0), range(1, min(len(piece), 2 * LONGEST_NAME) + 1)
    for end in reversed(list(takewhile(lambda n: len(_bare(piece[:n])) <= longest, ends))):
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
    return _bare(name) or name


def _bare(text: str) -> str:
    return fold(text).replace(" ", "")
