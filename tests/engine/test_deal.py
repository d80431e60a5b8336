import re
import sys
from collections import Counter
from pathlib import Path

import pytest

import engine
from engine.cards import read_card, read_cards, shuffled, write_cards
from engine.computer.simulate import simulate
from engine.computer.strategies import at_random
from engine.deal import deal, draw_for_dealer, highest_draws
from engine.rules import Rules
from engine.scoring import hand_points
from tgbot.games.presets import presets


@pytest.mark.parametrize(
    ("preset", "cards", "points"),
    [("classic", 108, 1240), ("indonesia", 110, 1340), ("vietnam", 114, 1540)],
)
def test_decks(preset, cards, points):
    rules = presets()[preset]
    assert (len(rules.deck()), hand_points(rules, rules.deck())) == (cards, points)


def test_the_shuffle_never_changes():
    assert (
        write_cards(shuffled(read_cards("r1 r2 r3 r4 r5 r6 r7 r8"), "seed"))
        == "r5 r1 r6 r4 r2 r8 r7 r3"
    )


def test_the_shuffle_is_even():
    orders = Counter(shuffled(read_cards("r1 r2 r3"), str(seed)) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_only_numbers_count_in_the_dealer_draw():
    assert highest_draws({"A": read_card("W+4"), "B": read_card("r1")}) == ("B",)
    assert highest_draws({"A": read_card("bS"), "B": read_card("r0")}) == ("A", "B")


def test_only_the_tied_draw_again():
    redraws = 0
    for seed in range(50):
        dealer, draws = draw_for_dealer(Rules(), 6, str(seed))
        assert [*map(tuple, draws), (dealer,)] == [tuple(range(6)), *map(highest_draws, draws)]
        redraws += len(draws) - 1
    assert redraws


def test_the_player_on_the_dealers_left_starts():
    states = [deal(Rules(), 4, 3, str(seed))[0] for seed in range(20)]
    plain = [state for state in states if state.top.number is not None]
    assert {(state.turn, *map(len, state.hands)) for state in plain} == {(0, 7, 7, 7, 7)}


def test_a_simulated_blitz_stops_at_its_clock():
    rules = Rules(round_seconds=9)
    # Three turns, each of at most a colour, a draw and a play.
    assert all(3 <= played.moves <= 7 for played in simulate(rules, [at_random] * 4, 50, seed=1))


def test_the_engine_needs_only_the_standard_library():
    sources = " \n".join(path.read_text() for path in Path(engine.__file__).parent.rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from (\w+)[\w.]* import|import (\w+))", sources, re.M))
    assert {first or second for first, second in imported} <= {"engine", *sys.stdlib_module_names}
