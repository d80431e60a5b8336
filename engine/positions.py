"""Play out written positions, for bug reports, disputes and tests. See docs/commands.md."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from engine.cards import BLANK, NUMBERS, Cards, NotationError, read_card, read_cards
from engine.deal import open_round
from engine.moves import IllegalMove, Move
from engine.notation import read_color, read_move
from engine.options import ConflictKind, conflict, with_options
from engine.play import apply
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import State

T = TypeVar("T")
Json = dict[str, Any]

_KEYS = {"rules", "options", "hands", "top", "pile", "color", "number", "opening", "moves"}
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
        hands = _read_hands(position.get("hands"))
    with _errors_at("options"):
        rules = _read_options(position.get("options", {}), presets[name], len(hands))
    state = _read_state(position, rules, tuple(hands.values()))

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


def _read_hands(written: object) -> dict[str, Cards]:
    hands = {}
    for name, cards in _of_kind(written, dict).items():
        with _errors_at(name):
            hands[name] = _read_cards(cards)
            if not hands[name]:
                raise NotationError("a hand needs at least one card")
    if not MIN_PLAYERS <= len(hands) <= MAX_PLAYERS:
        raise NotationError(f"there must be {MIN_PLAYERS} to {MAX_PLAYERS}, not {len(hands)}")
    return hands


def _read_state(position: Json, rules: Rules, hands: tuple[Cards, ...]) -> State:
    with _errors_at("pile"):
        pile = _read_cards(position.get("pile") or "")
    with _errors_at("opening"):
        opening = _of_kind(position.get("opening", False), bool)
    color, number = position.get("color"), position.get("number")
    with _errors_at("color"):
        color = None if color is None else read_color(_of_kind(color, str))

    with _errors_at("top"):
        top = read_card(_of_kind(position.get("top"), str).strip())
        if color not in (None, top.color) and (opening or not top.is_wild):
            raise NotationError(f"{top} has not named a colour, so leave 'color' out")
        if number is not None and (opening or top is not BLANK):
            raise NotationError(f"{top} has not named a number, so leave 'number' out")
        if opening:
            return open_round(rules, hands, (top, *pile), dealer=len(hands) - 1, seed=None)[0]
        if top.is_wild and color is None:
            raise NotationError(f"{top} needs 'color', the colour that it named")
        if top is BLANK and (type(number) is not int or number not in NUMBERS):
            raise NotationError(f"{top} needs 'number', from 0 to 9")
    seats = tuple(range(len(hands)))
    return State(
        rules, None, hands, seats, pile, (top,), 0, color=top.color or color, number=number
    )


def _read_cards(written: object) -> Cards:
    # A result lists its hands, and may be pasted back in as a position.
    if isinstance(written, list):
        return tuple(read_card(_of_kind(code, str)) for code in written)
    return read_cards(_of_kind(written, str))


def _play_out(names: list[str], state: State, moves: list[Move]) -> Json:
    refused = []
    for index, move in enumerate(moves):
        try:
            state, _ = apply(state, move)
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
        "hands": {names[seat]: [card.code for card in state.hands[seat]] for seat in seats},
        "refused": refused,
        "winners": [names[seat] for seat in outcome.winners] if outcome else [],
        "scores": outcome and {names[seat]: outcome.scores[seat] for seat in seats},
    }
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
