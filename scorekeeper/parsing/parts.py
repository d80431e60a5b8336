"""Cuts a typed round into its players' parts, once the names in it have been found."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import is_hand
from scorekeeper.parsing.meanings import Kind
from scorekeeper.parsing.names import Mention
from scorekeeper.parsing.phrases import kinds
from scorekeeper.parsing.remarks import is_idle, is_time_up, side_in, trimmed
from scorekeeper.parsing.suggestions import is_misspelt
from scorekeeper.parsing.word_lists import is_listed, phrases
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MAX_SEATS

_SEPARATOR = re.compile(r"[;；\n,，/|]|[.!](?=\s)")
_NEW_HAND = (";", "；")
_POSSESSIVE = re.compile(r"^[-'’]\w+")
_WORDS_IN_A_NAME = 4
_MOST_PARTS = 2 * MAX_SEATS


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


@dataclass
class _Clause:
    """The text from one separator to the next. Each name has a text before it and after it."""

    separator: str
    texts: list[str] = field(default_factory=list)
    names: list[tuple[frozenset[int], str]] = field(default_factory=list)


def cut(text: str, names: Sequence[Mention], deck: Edition) -> TypedRound:
    cutter = _Cutter(deck)
    for clause in _clauses(text, names):
        cutter.take(clause)
    for part, same_as in cutter.shared:
        part.text = same_as.text
    return cutter.round


def _clauses(text: str, names: Sequence[Mention]) -> Iterator[_Clause]:
    clause, start = _Clause(";"), 0
    for name in (*names, None):
        between = text[start : name.start if name else len(text)]
        if name and clause.names and not between.strip(" "):
            # `Nguyễn Khai` fits whoever has both, and `Om Budi` may fit nobody.
            seats, typed = clause.names.pop()
            clause.names.append((seats & name.seats, typed + text[start : name.end]))
            start = name.end
            continue
        if start and (ending := _POSSESSIVE.match(between)):
            is_possessive = fold(ending[0].replace("’", "'")) in phrases("possessive")
            between = between[ending.end() :] if is_possessive else between
        first, *rest = _SEPARATOR.split(between)
        clause.texts.append(first)
        for separator, piece in zip(_SEPARATOR.findall(between), rest, strict=True):
            if clause.names or clause.texts[0].strip():
                yield clause
            elif clause.separator in _NEW_HAND:
                separator = clause.separator
            clause = _Clause(separator, [piece])
        if name:
            clause.names.append((name.seats, text[name.start : name.end]))
            start = name.end
    yield clause


class _Cutter:
    def __init__(self, deck: Edition) -> None:
        self.deck = deck
        self.round = TypedRound()
        self.listing = False  # Whether the clause before had cards and no name.
        self.handless: list[Part] = []  # The names just listed with no hand.
        self.shared: list[tuple[Part, Part]] = []  # Budi and Minh, in `Budi and Minh 20 each`.

    def take(self, clause: _Clause) -> None:
        lead, *hands = (self._hand_text(text) for text in clause.texts)
        names = list(clause.names)
        goes_on = bool(self.round.parts) and clause.separator not in _NEW_HAND
        if lead or clause.separator != ",":
            self.handless = []
        if not lead or self._take_remark(lead):
            pass
        elif "" in hands and is_hand(_before_name(lead), self.deck):
            if goes_on and self.listing:  # In `5, 7 Budi`, the 5 may be Budi's too.
                self._continue(f"{lead} {names.pop(0)[1]} {hands.pop(0)}".strip())
            else:
                last = hands.index("")
                hands[: last + 1] = map(_before_name, [lead, *hands[:last]])
        elif names and self._is_stranger(lead):  # `Aunt Sari` may be another Sari.
            names[0] = frozenset(), f"{lead} {names[0][1]}"
        else:
            self._take_unnamed(lead, goes_on, clause.separator)
        for (seats, typed), hand in zip(names, hands, strict=True):
            found = len(seats) == 1
            part = Part(min(seats), hand) if found else Part(None, hand, typed[:LONGEST_NAME])
            if self.handless and (each := _hand_of_each(hand)):
                part.text = each
                self.shared += [(other, part) for other in self.handless]
            self.handless = [] if hand else [*self.handless, part]
            self._add(part)
        if clause.names:
            self.listing = False

    def _take_remark(self, text: str) -> bool:
        time_up = is_time_up(text, self.deck)
        self.round.time_up |= time_up
        return time_up or side_in(text) is not None

    def _take_unnamed(self, text: str, goes_on: bool, separator: str) -> None:
        part = self._guess_at_name(text)
        first, _, rest = text.partition(" ")
        # In `Budi 5, Nam 7`, the capital shows that Nam is a player and not `năm`, a 5.
        is_plain = [kind for _, kind in kinds(first, self.deck)] in ([Kind.NUMBER], [Kind.AND])
        if separator == "," and first.istitle() and is_plain and is_hand(rest, self.deck):
            part = Part(None, rest, first)
        said = (kind for _, kind in kinds(text, self.deck) if kind not in (Kind.AND, Kind.FILLER))
        if goes_on and not part.called and next(said, None) is not Kind.ME:
            self._continue(text)
        else:
            self._add(part)
        self.listing = not part.called

    def _guess_at_name(self, text: str) -> Part:
        """Split off the fewest words that leave a hand."""
        if not is_hand(text, self.deck):
            for gap in list(re.finditer(r"[\s:=]+|['’]s\s", text))[:_WORDS_IN_A_NAME]:
                called, rest = text[: gap.start()], trimmed(text[gap.end() :])
                if self._is_stranger(called) and is_hand(rest, self.deck):
                    return Part(None, rest, called[:LONGEST_NAME])
        return Part(None, text)

    def _is_stranger(self, text: str) -> bool:
        """Whether the text could be a name, and holds nothing that could be a card."""
        said = kinds(text, self.deck)
        if len(text.split()) > _WORDS_IN_A_NAME or all(kind for _, kind in said):
            return False
        return not any(
            kind not in (Kind.AND, Kind.FILLER) if kind else is_misspelt(word, self.deck)
            for word, kind in said
        )

    def _hand_text(self, text: str) -> str:
        text = trimmed(text)
        before, _, last = text.rpartition(" ")
        text = trimmed(before) if fold(last) in phrases("and") else text
        return "" if is_idle(text, self.deck) else text

    def _continue(self, text: str) -> None:
        part = self.round.parts[-1]
        part.text = f"{part.text}, {text}" if part.text else text

    def _add(self, part: Part) -> None:
        if len(self.round.parts) >= _MOST_PARTS:
            raise Problem("too-many-players", limit=MAX_SEATS)
        self.round.parts.append(part)


def _hand_of_each(text: str) -> str:
    """The hand in `20 each` or `mỗi người 20`, or nothing if the text has no such word."""
    words = text.split()
    for size in (1, 2):
        for mark, hand in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if is_listed(trimmed(" ".join(mark)), "each"):
                return trimmed(" ".join(hand))
    return ""


def _before_name(text: str) -> str:
    """The hand in `34 for`, which a name followed."""
    hand, _, last = text.rpartition(" ")
    return hand if fold(last) in phrases("for") else text
