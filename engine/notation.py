"""Moves as text, shared by positions, buttons and the move log: `A play W+4 red`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import assert_never

from engine import moves
from engine.cards import Color, NotationError, read_cards, write_in_full
from engine.moves import Move, Play
from engine.state import Seat

_BARE_VERBS: dict[str, Callable[[Seat], Move]] = {
    "draw": moves.Draw,
    "pass": moves.Pass,
    "challenge": moves.Challenge,
    "uno": moves.CallUno,
    "timeout": moves.Timeout,
    "leave": moves.Leave,
}
_VERB_OF = {kind: verb for verb, kind in _BARE_VERBS.items()}


def read_move(text: str, names: Sequence[str]) -> Move:
    text = text.strip()
    if text.lower() == "time":
        return moves.TimeUp()
    # The longest name wins, so that "Ann Marie draw" is not Ann's move.
    name = max((name for name in names if f"{text} ".startswith(f"{name} ")), key=len, default=None)
    if name is None:
        raise NotationError(f"unknown seat {text.partition(' ')[0]!r}")
    return _read_action(text.removeprefix(name), names.index(name), names)


def read_action(text: str, seat: Seat, names: Sequence[str] = ()) -> Move:
    """A move as a player sends it, without their name.

    It may name only the faces that are up. Otherwise a player could guess at the back of their
    own card, and learn from the refusal whether they were right.
    """
    move = _read_action(text, seat, names)
    if isinstance(move, Play) and any(card.sides for card in move.cards):
        raise NotationError("name only the face that is up")
    return move


def _read_action(text: str, seat: Seat, names: Sequence[str]) -> Move:
    verb, _, rest = text.strip().partition(" ")
    verb, rest = verb.lower(), rest.strip()
    if verb in _BARE_VERBS:
        if rest:
            raise NotationError(f"nothing may follow {verb!r}, but {rest!r} does")
        return _BARE_VERBS[verb](seat)
    if verb == "play":
        cards, *target = re.split(r"\s+swap\b\s*", rest, maxsplit=1, flags=re.IGNORECASE)
        play = _read_play(cards, seat)
        return replace(play, target=_read_seat(target[0], names)) if target else play
    if verb in ("color", "colour"):
        return moves.NameColor(seat, read_color(rest))
    if verb == "catch":
        return moves.Catch(seat, _read_seat(rest, names))
    raise NotationError(f"unknown verb {verb!r}")


def read_color(word: str) -> Color:
    try:
        return Color(word.lower())
    except ValueError:
        raise NotationError(f"unknown colour {word!r}") from None


def _read_seat(name: str, names: Sequence[str]) -> Seat:
    if name not in names:
        raise NotationError(f"unknown seat {name!r}")
    return names.index(name)


def _read_play(text: str, seat: Seat) -> Play:
    if not text:
        raise NotationError("'play' needs a card")
    cards, _, last = text.rpartition(" ")
    if cards and last.lower() in tuple(Color):
        return Play(seat, read_cards(cards), color=read_color(last))
    if cards and last.isdecimal():
        return Play(seat, read_cards(cards), number=int(last))
    return Play(seat, read_cards(text))


def write_move(move: Move, names: Sequence[str]) -> str:
    if isinstance(move, moves.TimeUp):
        return "time"
    return f"{names[move.seat]} {write_action(move, names)}"


def write_action(move: Move, names: Sequence[str] = ()) -> str:
    match move:
        case Play(_, cards, color, number, target):
            named = [str(name) for name in (color, number) if name is not None]
            swap = [] if target is None else ["swap", names[target]]
            return " ".join(["play", write_in_full(cards), *named, *swap])
        case moves.NameColor(_, color):
            return f"color {color}"
        case moves.Catch(_, target):
            return f"catch {names[target]}"
        case (
            moves.Draw()
            | moves.Pass()
            | moves.Challenge()
            | moves.CallUno()
            | moves.Timeout()
            | moves.Leave()
        ):
            return _VERB_OF[type(move)]
        case moves.TimeUp():
            return "time"
        case _:
            assert_never(move)
