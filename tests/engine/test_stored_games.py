"""A stored game is a seed, a snapshot and a list of moves, so what they mean must never change."""

import json
from pathlib import Path
from random import Random

import pytest

from engine import snapshot
from engine.computer.strategies import hard
from engine.options import with_options
from engine.play import apply
from engine.state import Awaiting
from engine.view import view
from tests.engine.playthroughs import fingerprint
from tgbot.games.presets import presets

# These, and the hashes of the first two tests, come from the engine at commit 696bcf8.
OLD = json.loads(Path(__file__).with_name("old_snapshots.json").read_text())


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("classic", "cee63af98594f48c"),
        ("indonesia", "2b5d6500807d2980"),
        ("vietnam", "04e996accf30ac94"),
    ],
)
def test_the_first_rule_sets_and_their_computers_play_as_they_did(preset, expected):
    assert fingerprint(presets()[preset], 12) == expected


def test_mixes_of_their_switches_play_as_they_did():
    assert fingerprint(presets()["classic"], 50, mix=True) == "6a6691ef7d71f619"


@pytest.mark.parametrize(
    ("preset", "options", "expected"),
    [
        ("no-mercy", {}, "c519c9effdd729f8"),
        ("flip", {}, "db9a47e5fe13723b"),
        ("classic", {"swap_wilds": 2, "shuffle_wilds": 2}, "1145108c1d966947"),
    ],
)
def test_the_other_decks_deal_and_play_as_they_did(preset, options, expected):
    rules = with_options(presets()[preset], options)
    assert fingerprint(rules, 6, levels=["random"]) == expected


@pytest.mark.parametrize("name", OLD)
def test_an_old_snapshot_loads_and_plays_to_the_end(name):
    state = snapshot.load(OLD[name])
    assert state.awaiting is (Awaiting.THEN_PLAY if name == "opening wild" else None)
    saved = json.loads(json.dumps(snapshot.save(state)))
    assert all(saved[key] == value for key, value in OLD[name].items() if key != "rules")
    assert saved["rules"].items() >= OLD[name]["rules"].items()
    while not state.outcome:
        state, _ = apply(state, hard(view(state, state.turn), Random(0)))
