"""Play out written positions, for bug reports, disputes and tests. See docs/commands.md."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from engine.cards import (
    NUMBERS,
    Card,
    Cards,
    Color,
    Naming,
    NotationError,
    read_card,
    read_cards,
    turned_over,
)
from engine.deal import open_round
from engine.moves import IllegalMove, Move, Play
from engine.notation import read_color, read_move
from engine.options import ConflictKind, conflict, with_options
from engine.play import apply
from engine.rules import COPIES, MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import State

T = TypeVar("T")
Json = dict[str, Any]

_KEYS = {"rules", "options", "hands", "top", "pile", "color", "number", "opening", "moves"}
_KEYS |= {"side", "under"}
_SIDES = ("light", "dark")
_IGNORED_KEYS = {"name", "expect"}
_KINDS = {str: "text", dict: "an object", list: "a list", bool: "true or false", int: "a number"}


def replay(positions: object, presets: Mapping[str, Rules]) -> list[Json]:
    """One result for each position. Raises NotationError, naming the place."""
    if not isinstance(positions, list):
        raise NotationError("the file must hold a list of positions")
    results = []
    for number, position in enumerate(positions, 1):
        with _errors_at(f"position {number}"):
            results.append(_play_out(*read_position(position, presets)))
    return results


def read_position(
    written: object, presets: Mapping[str, Rules]
) -> tuple[list[str], State, list[Move]]:
    position = _of_kind(written, dict)
    if unknown := sorted(position.keys() - _KEYS - _IGNORED_KEYS):
        raise NotationError(f"unknown key {unknown[0]!r}")
    with _errors_at("rules"):
        name = _of_kind(position.get("rules"), str).strip().lower()
        if name not in presets:
            raise NotationError(f"unknown rule set {name!r}; choose from {', '.join(presets)}")
    with _errors_at("hands"):
        hands = _of_kind(position.get("hands"), dict)
        if not MIN_PLAYERS <= len(hands) <= MAX_PLAYERS:
            raise NotationError(f"there must be {MIN_PLAYERS} to {MAX_PLAYERS}, not {len(hands)}")
    with _errors_at("options"):
        rules = _read_options(position.get("options", {}), presets[name], len(hands))
    state = _read_state(position, rules)

    names, moves = list(hands), []
    with _errors_at("moves"):
        texts = _of_kind(position.get("moves", []), list)
    for index, text in enumerate(texts):
        with _errors_at(f"moves[{index}] {text!r}"):
            moves.append(read_move(_of_kind(text, str), names))
    return names, state, moves


def _read_options(written: object, preset: Rules, players: int) -> Rules:
    rules = with_options(preset, _of_kind(written, dict))
    found = conflict(rules, players)
    # A position brings its own cards, so the size of a deal does not matter.
    if found and found.code is not ConflictKind.DECK_TOO_SMALL:
        raise NotationError(str(found))
    return rules


def _read_state(position: Json, rules: Rules) -> State:
    def cards(written: object) -> Cards:
        return _turned_if(flipped, _read_cards(written, rules))

    with _errors_at("side"):
        flipped = _read_side(position.get("side"), rules)
    hands = []
    for name, written in position["hands"].items():
        with _errors_at("hands"), _errors_at(name):
            hands.append(cards(written))
            if not hands[-1]:
                raise NotationError("a hand needs at least one card")
            if 0 < rules.box.mercy <= len(hands[-1]):
                raise NotationError(f"a hand of {rules.box.mercy} cards is knocked out already")
    with _errors_at("pile"):
        pile = cards(position.get("pile") or "")
    with _errors_at("opening"):
        opening = _of_kind(position.get("opening", False), bool)
    with _errors_at("under"):
        under = cards(position.get("under") or "")
        if under and opening:
            raise NotationError("an opening card has nothing under it")
    color, number = position.get("color"), position.get("number")
    with _errors_at("color"):
        color = None if color is None else read_color(_of_kind(color, str))
        if color and color not in rules.colors(flipped):
            raise NotationError(f"must be one of {', '.join(rules.colors(flipped))}")

    with _errors_at("top"):
        (top,) = cards([_of_kind(position.get("top"), str).strip()])
        _check_naming(top.front, color, number, opening)
        if opening:
            return open_round(rules, tuple(hands), (top, *pile), len(hands) - 1, None, flipped)[0]
    state = State(rules, None, tuple(hands), tuple(range(len(hands))), pile, (*under, top), 0)
    return state._replace(color=top.color or color, number=number, flipped=flipped)


def _read_side(written: object, rules: Rules) -> bool:
    side = _SIDES[0] if written is None else _of_kind(written, str).strip().lower()
    if side not in _SIDES:
        raise NotationError(f"must be {' or '.join(_SIDES)}, not {written!r}")
    if side != _SIDES[0] and not rules.box.other_side:
        raise NotationError("this deck has only one side")
    return side != _SIDES[0]


def _check_naming(top: Card, color: Color | None, number: object, opening: bool) -> None:
    has_number = top.names is Naming.NUMBER and not opening
    has_color = not (top.color or opening or has_number)
    if color not in (None, top.color) and not has_color:
        raise NotationError(f"{top} has not named a colour, so leave 'color' out")
    if number is not None and not has_number:
        raise NotationError(f"{top} has not named a number, so leave 'number' out")
    if has_color and color is None:
        raise NotationError(f"{top} needs 'color', the colour that it named")
    if has_number and (type(number) is not int or number not in NUMBERS):
        raise NotationError(f"{top} needs 'number', from 0 to 9")


def _read_cards(written: object, rules: Rules) -> Cards:
    # A result lists its hands, and may be pasted back in as a position.
    if isinstance(written, list):
        cards = tuple(read_card(_of_kind(code, str)) for code in written)
    else:
        cards = read_cards(_of_kind(written, str))
    for card in cards:
        if bool(card.sides) != bool(rules.box.other_side):
            wanted = "one face in this deck" if card.sides else "both its faces, as in r7/p3"
            raise NotationError(f"{card} must be written with {wanted}")
        for flipped, face in enumerate(card.sides or [card]):
            if face not in _possible_faces(rules, bool(flipped)):
                where = f"on the {_SIDES[flipped]} side" if card.sides else "in this deck"
                raise NotationError(f"there is no {face} {where}")
    return cards


def _possible_faces(rules: Rules, flipped: bool) -> Cards:
    """A position may hold any card that a switch could add to its deck."""
    if not rules.box.other_side:
        rules = with_options(rules, dict.fromkeys(COPIES, 1))
    return rules.faces(flipped)


def _turned_if(flipped: bool, cards: Cards) -> Cards:
    """A position writes the light face first, and the engine has the face that is up first."""
    return turned_over(cards) if flipped else cards


def _facing_up(move: Move, flipped: bool) -> Move:
    return replace(move, cards=_turned_if(flipped, move.cards)) if isinstance(move, Play) else move


def _play_out(names: list[str], state: State, moves: list[Move]) -> Json:
    refused = []
    for index, move in enumerate(moves):
        try:
            state, _ = apply(state, _facing_up(move, state.flipped))
        except IllegalMove:
            refused.append(index)
    outcome, seats = state.outcome, state.dealt_in
    result: Json = {
        "turn": None if outcome else names[state.turn],
        "direction": state.direction,
        "top": state.top.code,
        "color": state.color,
        "number": state.number,
        "owed": state.owed,
        "hands": {
            names[seat]: [card.in_full for card in _turned_if(state.flipped, state.hands[seat])]
            for seat in seats
            if seat not in state.knocked_out
        },
        "refused": refused,
        "winners": [names[seat] for seat in outcome.winners] if outcome else [],
        "scores": outcome and {names[seat]: outcome.scores[seat] for seat in seats},
    }
    if state.rules.box.other_side:
        result["side"] = _SIDES[state.flipped]
    if state.rules.box.mercy:
        result["knocked_out"] = [names[seat] for seat in state.knocked_out]
    if state.rules.play_on:
        result["places"] = [names[seat] for seat in (outcome or state).places]
    return result


def _of_kind(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise NotationError("missing" if value is None else f"must be {_KINDS[kind]}")
    return value


@contextmanager
def _errors_at(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise NotationError(f"{name}: {error}") from None
