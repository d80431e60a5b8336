from random import Random

import pytest

from engine.computer.simulate import interval, simulate
from engine.computer.strategies import at_random, easy, hard, jump_in
from engine.notation import write_action
from engine.rules import Rules
from engine.view import view
from tests.engine.positions import flip_state, many, state_after
from tgbot.games.presets import presets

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


def in_no_mercy(player, hands, moves="", **more):
    return choice(player, state_after(hands, moves, "no-mercy", **more))


@both_levels
def test_a_discard_all_that_goes_out_is_played(player):
    assert in_no_mercy(player, "r1 r2 r3 rDA | y1 y2") == "play rDA"


def test_hard_sees_a_way_out_through_skip_everyone_and_discard_all():
    assert in_no_mercy(hard, "rSA bSA rDA r1 r2 | y1 | y2", top="gSA") == "play bSA"


def test_hard_goes_again_with_skip_everyone():
    assert in_no_mercy(hard, "r1 rSA b2 b3 | y1 y2 | y3 y4") == "play rSA"


def test_hard_answers_a_debt_with_its_smallest_card():
    assert in_no_mercy(hard, "r+2 r1 | W+10 b+2 b1 b2 | y1 y2", "A play r+2") == "play b+2"


def test_hard_spends_a_draw_card_to_knock_a_player_out():
    assert in_no_mercy(hard, f"r+4 r1 b2 | {many(20)} | y1 y2") == "play r1"
    assert in_no_mercy(hard, f"r+4 r1 b2 | {many(21)} | y1 y2") == "play r+4"


@both_levels
def test_a_reverse_four_that_would_come_back_is_held(player):
    assert in_no_mercy(player, "WR+4 r1 b2 | y1 y2") == "play r1"
    assert in_no_mercy(player, "r+2 r1 | WR+4 b1", "A play r+2") == "draw"


@both_levels
def test_a_reverse_four_is_played_with_a_card_to_pass_it_on(player):
    assert in_no_mercy(player, "r+2 r1 | WR+4 WR+4", "A play r+2").startswith("play WR+4")
    state = state_after("WR+4 b+4 b1 | y1", "A play WR+4 red", "no-mercy")
    assert choice(player, state) == "play b+4"


def test_at_roulette_hard_names_the_colour_with_most_cards_unseen():
    held = "WROULETTE r1 | b1 b2 y1"
    assert in_no_mercy(hard, held, "A play WROULETTE") == "color green"
    assert in_no_mercy(easy, held, "A play WROULETTE") == "color blue"


def test_hard_names_a_rare_colour_for_wild_draw_color():
    under = " ".join(f"y9/t{number}" for number in range(1, 9))
    state = flip_state("WCOLOR t1 v1 | o1", side="dark", under=under)
    assert choice(hard, state) == "play WCOLOR teal"


@pytest.mark.parametrize(("more", "move"), [("t1", "draw"), ("t1 t2 t3 t4 t6", "challenge")])
def test_hard_challenges_a_wild_draw_color_from_a_big_hand(more, move):
    state = flip_state(f"WCOLOR {more} | o1 o2", "A play WCOLOR teal", side="dark")
    assert choice(hard, state) == move


def test_hard_flips_unless_the_backs_are_dangerous():
    assert choice(hard, flip_state("rF r1 b2 b3 | y1/p1 y2/p2 y3/p3")) == "play rF"
    assert choice(hard, flip_state("rF r1 b2 b3 | y1/WCOLOR y2/W y3/p+5")) == "play r1"


def test_hard_keeps_its_wilds_rather_than_flip():
    assert choice(hard, flip_state("rF r1 W W+2 | y1 y2 y3")) == "play r1"


@both_levels
def test_a_wild_that_a_flip_brings_up_gets_the_longest_colour(player):
    assert choice(player, flip_state("rF t1 t2 p1 | b2", "A play rF", top="r5/W")) == "color teal"


@both_levels
@pytest.mark.parametrize("wild", ["WSWAP", "WSHUFFLE"])
def test_a_small_hand_is_not_given_away(player, wild):
    assert choice(player, state_after(f"{wild} r1 b2 | {many(8)} | {many(9)}")) == "play r1"


@pytest.mark.parametrize("wild", ["WSWAP", "WSHUFFLE"])
def test_hard_gets_rid_of_a_big_hand(wild):
    move = choice(hard, state_after(f"{wild} r1 {many(10, 'b2')} | y1 y2 y3 | y1"))
    assert move.startswith(f"play {wild}")
    assert move.endswith("swap C") == (wild == "WSWAP")


@pytest.mark.parametrize("preset", ["no-mercy", "flip"])
def test_hard_beats_random_in_the_other_editions(preset):
    rounds = simulate(presets()[preset], [hard, at_random], 150, seed=7)
    assert sum(0 in played.winners for played in rounds) > 90
