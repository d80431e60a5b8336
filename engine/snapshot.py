"""Saving a state as JSON values. Give any new field a default, so that old snapshots load."""

from dataclasses import asdict, fields
from typing import Any

from engine.cards import Color, read_card, read_cards, write_in_full
from engine.rules import Rules, Scoring, Stacking
from engine.state import Awaiting, Ending, Outcome, State, WildFour

_SWITCHES = [each.name for each in fields(Rules)]  # all plain values, which `asdict` copies slowly


def save(state: State) -> dict[str, Any]:
    return state._asdict() | {
        "rules": {name: getattr(state.rules, name) for name in _SWITCHES},
        "hands": [write_in_full(hand) for hand in state.hands],
        "pile": write_in_full(state.pile),
        "discards": write_in_full(state.discards),
        "aside": write_in_full(state.aside),
        "drawn": state.drawn and state.drawn.in_full,
        "wild_four": state.wild_four and asdict(state.wild_four),
        "outcome": state.outcome and asdict(state.outcome),
    }


def load(saved: dict[str, Any]) -> State:
    rules, outcome = saved["rules"], saved["outcome"]
    choices = {"stacking": Stacking(rules["stacking"]), "scoring": Scoring(rules["scoring"])}
    restored: dict[str, Any] = {
        "rules": Rules(**rules | choices),
        "hands": tuple(map(read_cards, saved["hands"])),
        "seated": tuple(saved["seated"]),
        "pile": read_cards(saved["pile"]),
        "discards": read_cards(saved["discards"]),
        "color": saved["color"] and Color(saved["color"]),
        "drawn": saved["drawn"] and read_card(saved["drawn"]),
        "wild_four": saved["wild_four"] and WildFour(**saved["wild_four"]),
        "outcome": outcome and _load_outcome(outcome),
        "places": tuple(saved.get("places", ())),
        "could_hold": tuple(map(tuple, saved.get("could_hold", ()))),
        "awaiting": _load_awaiting(saved),
        "knocked_out": tuple(saved.get("knocked_out", ())),
        "aside": read_cards(saved.get("aside", "")),
    }
    return State(**saved | restored)


def _load_awaiting(saved: dict[str, Any]) -> Awaiting | None:
    """Older snapshots show an opening Wild only by having no colour."""
    unnamed = saved["color"] is None and saved["number"] is None and not saved["outcome"]
    awaiting = saved.get("awaiting", Awaiting.THEN_PLAY if unnamed else None)
    return Awaiting(awaiting) if awaiting else None


def _load_outcome(saved: dict[str, Any]) -> Outcome:
    winners, scores = tuple(saved["winners"]), tuple(saved["scores"])
    return Outcome(Ending(saved["ending"]), winners, scores, tuple(saved.get("places", ())))
