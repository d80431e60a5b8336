"""A score sheet's players, cards and settings, in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, tzinfo
from string import ascii_uppercase

from engine.editions import Edition
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, Seat, Sheet, hand_points
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.people.names import short_name
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_LISTED_SINGLY = 12
_LONGEST_READING = 110  # so that twenty hands fit in a message


def names(sheet: Sheet, seats: Iterable[int]) -> str:
    return ", ".join(label(sheet, seat) for seat in seats)


def with_team(sheet: Sheet, seat: Seat) -> str:
    team = ascii_uppercase[(seat.team - 1) % 26] if seat.team else "–"
    return f"{label(sheet, seat.id)}: {team}"


def card(texts: Texts, key: str) -> str:
    return key if key.lstrip("+").isdigit() else texts.plain(f"card-{key.replace('+', '-')}")


def cards(texts: Texts, keys: Sequence[str], gap: str = ", ") -> str:
    if len(keys) <= _LISTED_SINGLY:
        return gap.join(card(texts, key) for key in keys)
    told = gap.join(f"{card(texts, key)} ×{count}" for key, count in Counter(keys).items())
    return told if len(told) <= _LONGEST_READING else told[:_LONGEST_READING] + "…"


def arithmetic(texts: Texts, hand: Hand, deck: Edition) -> str:
    """5, +2, Wild → 5 + 20 + 50 = 75"""
    points = hand_points(hand, deck)
    if hand.kind is not HandKind.CARDS:
        figured = hand.kind is HandKind.SAT_OUT and hand.points is not None
        return texts.plain("held-sat-out-for" if figured else f"held-{hand.kind}", points=points)
    told, sums = cards(texts, hand.cards), " + ".join(str(deck.points([k])) for k in hand.cards)
    if sums == " + ".join(hand.cards) and len(hand.cards) <= _LISTED_SINGLY:
        return f"{sums} = {points}" if len(hand.cards) > 1 else sums
    if len(hand.cards) == 1 or len(told) + len(sums) > _LONGEST_READING:
        return f"{told} = {points}"
    return f"{told} → {sums} = {points}"


def too_many(texts: Texts, surplus: Mapping[str, int], deck: Edition) -> list[str]:
    return [
        texts.plain("too-many", card=card(texts, key), count=count, pack=deck.faces[key].copies)
        for key, count in surplus.items()
    ]


def edition(texts: Texts, key: str) -> str:
    return texts.plain(f"edition-{key}") if texts.has(f"edition-{key}") else key


def setup(texts: Texts, pad: ScorePad) -> str:
    sheet = pad.sheet
    parts = [
        texts.plain("played-online") if pad.played_in_chat else edition(texts, sheet.edition),
        texts.plain(f"method-{sheet.method}"),
        texts.plain("to-target", target=sheet.target) if sheet.target else "",
    ]
    return " · ".join(filter(None, parts))


def timer_length(seconds: int) -> str:
    return minutes_and_seconds(seconds * SECOND)


def day(at: int, zone: tzinfo) -> str:
    return datetime.fromtimestamp(at / SECOND, zone).date().isoformat()


def problem_text(texts: Texts, problem: Problem, whose: str = "") -> str:
    said = texts.plain(f"problem-{problem.code}", **problem.values)
    return f"{short_name(whose)}: {said}" if whose else said
