from random import Random

import pytest

from engine.computer.simulate import interval, simulate
from engine.computer.strategies import at_random, easy, hard, jump_in
from engine.notation import write_action
from engine.rules import Rules
from engine.view import view
from tests.engine.positions import state_after

both_levels = pytest.mark.parametrize("player", [easy, hard])


def choice(player, state):
    return write_action(player(view(state, state.turn), Random(0)), "ABCD")


def test_hard_keeps_its_wild_and_plays_its_long_colour():
    assert choice(hard, state_after("W r1 b5 b2 b3 | y1 y2 y3")) == "play b5"


def test_in_a_duel_hard_draws_to_save_its_wild_until_someone_is_nearly_out():
    assert choice(hard, state_after("W b1 b2 b3 | y1 y2 y3")) == "draw"
    assert choice(hard, state_after("W b1 b2 b3 | y1")) == "play W blue"


def test_hard_sees_a_way_out_in_one_go():
    assert choice(hard, state_after("r1 rS bS bR rR | y1 y2 y3")) in ("play rS", "play rR")


def test_hard_returns_to_the_colour_that_an_opponent_drew_on():
    moves = "A play b5; B draw; A play r5; B play r1"
    state = state_after("b5 r5 g1 b1 | r1 y2 y3", moves, pile="y9")
    assert choice(hard, state) == "play b1"


def test_what_is_known_of_a_hand_moves_with_it():
    state = state_after("b1 b2 | r7 y1 y2", "A draw; B play r7", pile="y9", seven_o=True)
    assert [bounds[0] == 0 for bounds in view(state).could_hold] == [False, True]


def test_hard_challenges_a_big_hand_but_not_one_that_drew_on_the_colour():
    held = "W+4 b1 b2 b3 b4 b6 | r1 y1 y2"
    assert choice(hard, state_after(held, "A play W+4 blue")) == "challenge"
    assert choice(hard, state_after(held, "A draw; B play r1; A play W+4 blue")) == "draw"


@both_levels
def test_a_whole_set_goes_down(player):
    assert len(choice(player, state_after("r3 b3 g3 y9 | y1 y2", None, "indonesia")).split()) == 4


@both_levels
def test_a_seven_takes_the_smallest_hand_of_an_opponent(player):
    state = state_after("r7 b1 b2 b3 | y1 y2 y3 | g1 | y4 y6", seven_o=True, partners=True)
    assert choice(player, state) == "play r7 swap D"


@both_levels
def test_a_partner_is_spared(player):
    state = state_after("r+2 rS r1 | b1 | y1 | g1", "B leave", partners=True)
    assert choice(player, state) == "play r1"


@both_levels
def test_points_are_shed_as_the_clock_runs_out(player):
    state = state_after("W+6 r1 r2 r3 | y1 y2 y3 | b1 b2 b3", None, "vietnam")
    assert choice(player, state._replace(turns=58)).startswith("play W+6")


def test_a_jump_is_taken_unless_it_gives_a_good_hand_away():
    state = state_after("b1 b2 b3 b4 b6 | r0 y1", top="r0", jump_in=True)
    assert write_action(jump_in(view(state, 1))) == "play r0"
    assert jump_in(view(state._replace(rules=Rules(jump_in=True, seven_o=True)), 1)) is None


def test_hard_beats_random_more_often_than_not():
    rounds = simulate(Rules(), [hard, at_random], 300, seed=7)
    assert sum(0 in played.winners for played in rounds) > 180


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
