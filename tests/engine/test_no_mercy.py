"""No Mercy's own rules, then where they meet house rules."""

from random import Random
from statistics import median

import pytest

from engine.cards import write_cards
from engine.computer.strategies import at_random
from engine.deal import deal
from engine.events import EventKind
from engine.notation import read_move
from engine.play import apply
from engine.state import Ending
from engine.view import view
from tests.engine.positions import check, many, mercy, state_after
from tgbot.games.presets import presets

FULL = many(24)  # one card short of the limit, and worth 24 points


@pytest.mark.parametrize("top", ["rS", "rR", "r+2", "r+4", "rSA", "rDA", "W+6", "WROULETTE"])
def test_only_a_number_opens(top):
    result = mercy("b1 | b2", "A draw", top=top, pile="r3 y9", opening=True)
    check(result, top="r3", direction=1)
    assert result["hands"]["A"] == ["b1", "y9", top]


@pytest.mark.parametrize("top", ["r7", "r0"])
def test_an_opening_seven_or_zero_does_nothing(top):
    check(mercy("b1 | b2", top=top, opening=True), hands="b1 | b2", turn="A")


def test_whoever_can_play_must():
    check(mercy("r1 b1 | b2", "A draw; A pass"), refused=[0, 1])


def test_a_draw_goes_on_until_a_card_fits_and_it_must_be_played():
    result = mercy("b1 | b2", "A draw; A pass; A draw; A play g5")
    check(result, refused=[1, 2], hands="b1 g1 g2 g3 g4 | b2", turn="B")


def test_a_timeout_draws_one_card_or_keeps_what_was_drawn():
    check(mercy("r1 | b2", "A timeout"), counts=[2, 1], turn="B")
    check(mercy("b1 | b2", "A draw; A timeout"), counts=[6, 1], turn="B")


def test_any_card_as_big_answers_a_debt_in_any_colour():
    moves = "A play r+2; B play b+4; C play y+2; C play WR+4 red; B play g+4; A play W+10 red"
    result = mercy("r+2 W+10 b1 | b+4 g+4 b2 | y+2 WR+4 W+6", moves + "; C play W+6 red")
    check(result, refused=[2, 6], knocked_out=["C"], turn="B")


def test_stacking_is_optional_and_there_is_no_challenge():
    result = mercy("W+6 r1 | W+6 b2", "A play W+6 red; B challenge; B draw")
    check(result, refused=[1], counts=[1, 8], turn="A")


@pytest.mark.parametrize(
    ("top", "color", "refused"), [("r+4", None, []), ("WR+4", "blue", []), ("WR+4", "red", [0])]
)
def test_outside_a_debt_a_coloured_four_must_match(top, color, refused):
    check(mercy("b+4 b1 | b2", "A play b+4", top=top, color=color), refused=refused)


def test_twenty_four_cards_are_safe():
    check(mercy(f"r+2 r1 | {many(22)} | b1", "A play r+2"), counts=[1, 24, 1], knocked_out=[])


def test_a_knockout_drops_the_rest_of_the_debt():
    result = mercy(f"W+10 r1 | {FULL} | b1", "A play W+10 red; C timeout; B draw")
    check(result, refused=[2], knocked_out=["B"], owed=0, hands="r1 | b1 g2", turn="A")


@pytest.mark.parametrize("move", ["A draw", "A timeout"])
def test_a_twenty_fifth_card_knocks_out_even_if_it_fits(move):
    check(mercy(f"{FULL} | b1 | b2", move, pile="r1"), knocked_out=["A"], turn="B")


def test_cards_set_aside_come_after_the_discards_in_the_next_pile():
    result = mercy(f"r+2 r1 | {FULL} | b1", "A play r+2; C timeout; A timeout", pile="g1")
    check(result, hands="r1 y1 | b1 r5")


def test_seven_and_zero_leave_out_those_knocked_out():
    held = f"{FULL} | r0 r7 b1 | b2 | b3"
    check(mercy(held, "A timeout; B play r0"), hands="b3 | r7 b1 | b2")
    result = mercy(held, "A timeout; B play r7 swap A; B play r7 swap D")
    check(result, refused=[1], hands="b3 | b2 | r0 b1")


def test_what_goes_under_a_discard_all_does_nothing():
    state = state_after("r7 rDA r+4 rDA rR W+6 | b1 | b2", "A play rDA", "no-mercy")
    assert write_cards(state.discards) == "r5 r7 r+4 rDA rR rDA"
    assert (state.turn, state.owed, state.direction, state.exposed) == (1, 0, 1, 0)


def test_a_player_can_go_out_on_a_discard_all():
    check(mercy("rDA r+4 r1 | b2", "A play rDA"), winners=["A"], scores={"A": 2, "B": 0})


def test_skip_everyone_gives_another_turn():
    check(mercy("rSA r1 b1 | b2 | b3", "A play rSA"), turn="A")


def test_reverse_gives_another_turn_once_two_are_left():
    check(mercy(f"{FULL} | rR b1 | b2", "A timeout; B play rR"), turn="B", direction=-1)


def test_a_reverse_four_hits_the_previous_player():
    check(mercy("WR+4 r1 | b1 | b2", "A play WR+4 red"), counts=[1, 1, 5], turn="B")


def test_with_two_a_reverse_four_comes_back_and_can_be_stacked():
    held = "WR+4 b+4 r1 | b2"
    check(mercy(held, "A play WR+4 red"), turn="A", owed=4)
    check(mercy(held, "A play WR+4 red; A play b+4"), counts=[1, 9], turn="A")


def test_a_last_reverse_four_hits_the_opponent():
    check(mercy("WR+4 | b2", "A play WR+4 red"), counts=[0, 5], winners=["A"])


def test_a_reverse_four_can_knock_out_its_own_player():
    check(mercy(f"WR+4 {many(21)} | b2", "A play WR+4 red"), scores={"A": 0, "B": 250})


def test_nobody_is_caught_after_taking_their_own_reverse_four():
    check(mercy("WR+4 r1 | b2", "A play WR+4 red; B catch A"), refused=[1], counts=[5, 1])


def test_roulette_names_no_colour_and_waits_for_its_victim():
    moves = "A play WROULETTE red; A play WROULETTE; A color red; B draw; B play W+6 red"
    result = mercy("WROULETTE r1 | W+6 | b2", moves + "; B color teal")
    check(result, refused=[0, 2, 3, 4, 5], turn="B", color=None, owed=0)


def test_roulette_answers_no_debt():
    check(mercy("r+2 r1 | WROULETTE b+2", "A play r+2; B play WROULETTE"), refused=[1])


def test_roulette_draws_face_up_past_wilds():
    state = state_after(
        "WROULETTE r1 | b1 | b2", "A play WROULETTE", "no-mercy", pile="W+6 g1 y1 y2"
    )
    state, events = apply(state, read_move("B color yellow", "ABC"))
    assert (events[-1].what, events[-1].cards) == (EventKind.TURNED_UP, "W+6 g1 y1")
    assert (len(state.hands[1]), state.turn, state.color) == (4, 2, "yellow")


def test_a_timeout_at_roulette_names_the_colour_held_most():
    result = mercy("WROULETTE r1 | b1 g8 g9 | b2", "A play WROULETTE; B timeout")
    check(result, color="green", counts=[1, 4, 1], turn="C")


def test_a_knockout_or_an_empty_pile_ends_roulette():
    moves = "A play WROULETTE; B color blue"
    check(mercy(f"WROULETTE r1 | {FULL} | b2", moves), knocked_out=["B"], color="blue", turn="C")
    check(mercy("WROULETTE r1 | b1 | b2", moves, pile="g1"), hands="r1 | b1 g1 r5 | b2", turn="C")


def test_if_the_victim_of_roulette_leaves_the_next_names_a_colour_and_plays():
    result = mercy("WROULETTE r1 | b1 | b2", "A play WROULETTE; B leave; C color blue")
    check(result, counts=[1, 1], turn="C", color="blue")


def test_a_last_roulette_does_nothing():
    check(mercy("WROULETTE | b1", "A play WROULETTE"), counts=[0, 1], winners=["A"], color=None)


def test_the_clock_ends_roulette_without_a_draw():
    check(mercy("WROULETTE r1 | b2", "A play WROULETTE; time"), counts=[1, 1], winners=["A"])


def test_a_knockout_by_a_last_card_counts():
    check(mercy(f"r+2 | {FULL} | b3", "A play r+2"), scores={"A": 253, "B": 0, "C": 0})


def test_knockouts_are_listed_in_order():
    result = mercy(f"rR r1 | {FULL} | {FULL}", "A play rR; C timeout; B timeout")
    check(result, knocked_out=["C", "B"], scores={"A": 500, "B": 0, "C": 0}, hands="r1")


def test_a_leaver_brings_no_250_unless_knocked_out_first():
    result = mercy(f"{FULL} | b1 | b3", "A timeout; A leave; C leave")
    check(result, scores={"A": 0, "B": 253})


@pytest.mark.parametrize(("scoring", "score"), [("minus", -250), ("lowest", 250)])
@pytest.mark.parametrize("ending", ["B draw", "time"])
def test_a_knockout_counts_against_its_player_and_the_last_one_in_scores_nothing(
    scoring, score, ending
):
    result = mercy(f"r+2 r9 | b+2 {many(23)}", f"A play r+2; {ending}", scoring=scoring)
    check(result, scores={"A": 0, "B": score}, winners=["A"])


def test_a_discard_all_goes_singly_and_skip_everyones_give_one_turn():
    moves = "A play rDA bDA; A play rSA bSA; A play b1"
    check(mercy("rDA bDA rSA bSA b1 | b2 | b3", moves, action_sets=True), refused=[0], turn="B")


def test_a_discard_all_cannot_finish_under_number_finish():
    check(mercy("rDA r1 | b2", "A play rDA", number_finish=True), refused=[0])
    result = mercy("b2 | rDA r1", "B play rDA", top="rDA", number_finish=True, jump_in=True)
    check(result, refused=[0])


def test_a_discard_all_can_jump_in_but_roulette_cannot():
    check(mercy("b2 | b3 | rDA r1", "C play rDA", top="rDA", jump_in=True), winners=["C"])
    moves = "A play WROULETTE; C play WROULETTE"
    check(mercy("WROULETTE b2 | b3 | WROULETTE", moves, jump_in=True), refused=[1])


def test_roulette_can_be_barred_from_a_draw_card():
    result = mercy("WROULETTE b1 | b2", "A play WROULETTE", top="r+2", wild_on_draw_card=False)
    check(result, refused=[0])


def test_a_challenge_can_knock_out_either_player():
    moves, options = "A play W+4 blue; B challenge", {"challenge": True, "wild_fours": 4}
    check(mercy(f"W+4 r1 {many(22)} | b1 | b2", moves, **options), knocked_out=["A"], turn="B")
    check(mercy(f"W+4 r1 {many(22)} | b1", moves, **options), winners=["B"])
    check(mercy(f"W+4 b1 | {many(19)} | b2", moves, **options), knocked_out=["B"], turn="C")


def test_a_partner_who_is_knocked_out_shares_the_result():
    result = mercy(f"{FULL} | b1 | r1 | b3", "A timeout; B timeout; C play r1", partners=True)
    check(result, winners=["A", "C"], scores={"A": 6, "B": 0, "C": 6, "D": 0})


def test_a_side_wins_when_both_opponents_are_knocked_out_or_gone():
    result = mercy(f"{FULL} | b1 | r1 | b3", "C leave; A timeout", partners=True)
    check(result, winners=["B", "D"], scores={"A": 0, "B": 250, "D": 250})


def test_those_knocked_out_take_the_last_places():
    result = mercy(f"{FULL} | {FULL} | r1 | b3", "A timeout; B timeout; C play r1", play_on=True)
    check(result, places=["C", "D", "B", "A"], winners=["C"])


def test_last_cards_when_the_others_play_on():
    result = mercy("WROULETTE | b1 | b2", "A play WROULETTE; B color blue", play_on=True)
    check(result, turn="B", counts=[0, 1, 1])
    check(mercy("rSA | b1 | b2", "A play rSA", play_on=True), turn="B")
    check(mercy(f"r+2 | {FULL}", "A play r+2", play_on=True), places=["A", "B"])


def test_random_rounds_are_as_long_as_the_usual_game_and_end_as_it_does():
    luck, ended = Random(1), []
    for seed in range(120):
        state, _ = deal(presets()["no-mercy"], 4, 0, str(seed))
        while not state.outcome:
            state, _ = apply(state, at_random(view(state, state.turn), luck))
        ended.append(state)
    assert 65 < median(state.turns for state in ended) < 100
    assert 75 < sum(state.outcome.ending is Ending.LAST_IN for state in ended) < 105
