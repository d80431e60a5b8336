from dataclasses import fields

import pytest

from engine.deal import deal
from engine.options import LIMITS, ConflictKind, conflict, with_options
from engine.rules import Rules, Stacking


def test_every_number_has_limits():
    assert set(LIMITS) == {field.name for field in fields(Rules) if field.type is int}


def test_options_change_only_what_they_name():
    rules = with_options(Rules(blanks=2), {"stacking": "same", "wilds": 0, "wild_fours": 8})
    assert rules == Rules(blanks=2, stacking=Stacking.SAME, wilds=0, wild_fours=8)
    assert (rules.stacking is Stacking.SAME, len(rules.deck())) == (True, 110)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("deck", 1),
        ("jump_in", 1),
        ("hand_size", True),
        ("hand_size", 7.0),
        ("hand_size", 0),
        ("turn_seconds", 45),
        ("stacking", "sometimes"),
        ("scoring", ["winner"]),
    ],
)
def test_a_bad_option_is_named(key, value):
    with pytest.raises(ValueError, match=key):
        with_options(Rules(), {key: value})


@pytest.mark.parametrize(
    ("rules", "players", "code", "line"),
    [
        (Rules(wilds=-1), None, ConflictKind.OUT_OF_RANGE, "wilds: must be from 0 to 12"),
        (
            Rules(turn_seconds=20),
            2,
            ConflictKind.NOT_A_PACE,
            "turn_seconds: must be 15, 30, 60 or 43200",
        ),
        (
            Rules(partners=True),
            3,
            ConflictKind.PARTNERS_NEED_FOUR,
            "partners: needs four players, not 3",
        ),
        (
            Rules(partners=True, play_on=True),
            None,
            ConflictKind.PARTNERS_PLAY_ON,
            "partners: cannot go",
        ),
        (
            Rules(hand_size=12),
            9,
            ConflictKind.DECK_TOO_SMALL,
            "hand_size: 108 cards are too few for 9",
        ),
    ],
)
def test_what_cannot_work_is_explained(rules, players, code, line):
    found = conflict(rules, players)
    assert found.code is code
    assert str(found).startswith(line)


def test_a_switch_with_no_effect_is_no_conflict():
    assert conflict(Rules(must_stack=True, wild_fours=0, blank_points=0, partners=True)) is None


def test_a_deal_that_leaves_one_card_always_finds_an_opening_card():
    rules = Rules(hand_size=12, blanks=12, wilds=5)
    assert conflict(rules, 10) is None
    assert all(not deal(rules, 10, 0, str(seed))[0].pile for seed in range(60))
