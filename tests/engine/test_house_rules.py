"""Each house rule, and what happens where two of them meet."""

import pytest

from engine import legal, match, snapshot
from engine.cards import NotationError, read_card, read_cards
from engine.events import EventKind
from engine.moves import Play, Reason
from engine.notation import read_action
from engine.play import apply
from engine.rules import Rules, Scoring
from engine.view import companions, plays_of, swap_targets, view
from tests.engine.positions import counts, hands, play, state_after


def why_not(state, seat, action):
    return legal.why_not(state, read_action(action, seat, "ABCD"))


def test_same_card_stacking_takes_no_higher_card():
    moves = "A play r+2; B play W+4 red; B play b+2"
    result = play("r+2 r1 r2 | b+2 W+4 b1 | y1", moves, stacking="same")
    assert (result["refused"], counts(result)) == ([1], [2, 2, 5])


def test_a_wild_four_that_answers_a_debt_cannot_be_challenged():
    moves = "A play W+4 red; B play W+4 blue; C challenge"
    result = play("W+4 r1 r2 | W+4 r3 r4 | y1", moves, stacking="same")
    assert (result["refused"], counts(result)) == ([2], [2, 2, 9])


def test_a_player_who_must_stack_may_challenge_instead():
    moves = "A play W+4 red; B draw; B challenge"
    result = play("W+4 r1 r2 | W+4 b1", moves, stacking="higher", must_stack=True)
    assert (result["refused"], counts(result)) == ([1], [6, 2])


def test_a_seven_swaps_with_the_chosen_player():
    moves = "A play r7; A play r7 swap A; A play r1 swap B; A play r7 swap C"
    result = play("r7 r1 r2 | b1 | y1 y2 y3", moves, seven_o=True)
    assert (result["refused"], hands(result)) == ([0, 1, 2], "y1 y2 y3 | b1 | r1 r2")


@pytest.mark.parametrize("move", ["A play r7", "A play r7 swap B"])
def test_with_one_other_player_a_seven_needs_no_name(move):
    assert hands(play("r7 r1 | b1 b2", move, seven_o=True)) == "b1 b2 | r1"


def test_swap_targets_are_offered_only_when_there_is_a_choice():
    def targets(held, card):
        return swap_targets(view(state_after(held, seven_o=True), 0), read_cards(card))

    assert targets("r7 r1 | b1 | y1", "r7") == (1, 2)
    assert targets("r7 r1 | b1 | y1", "r1") == ()
    assert targets("r7 | b1 | y1", "r7") == ()
    assert targets("r7 r1 | b1", "r7") == ()


def test_a_zero_passes_the_hands_in_the_direction_of_play():
    assert hands(play("r0 r1 | b1 | y1", "A play r0", seven_o=True)) == "y1 | r1 | b1"
    back = play("rR r1 | b1 | r0 y1", "A play rR; C play r0", seven_o=True)
    assert hands(back) == "b1 | y1 | r1"


def test_a_set_moves_the_hands_once():
    result = play("r0 b0 r1 | b1 | y1", "A play r0 b0", "indonesia", seven_o=True)
    assert hands(result) == "y1 | r1 | b1"


@pytest.mark.parametrize("card", ["r7", "r0"])
def test_a_last_seven_or_zero_just_goes_out(card):
    result = play(f"{card} | b1 | y2", f"A play {card}", seven_o=True)
    assert result["scores"] == {"A": 3, "B": 0, "C": 0}


def test_after_a_swap_only_its_player_can_be_caught_and_by_their_new_hand():
    assert state_after("r7 r1 r2 | b1", "A play r7", seven_o=True).exposed == 0
    assert state_after("r7 r1 | b1 b2", "A play r7", seven_o=True).exposed is None


def test_play_goes_on_from_the_jumper():
    moves = "C play r6; C play b5; C play r5"
    result = play("r1 r2 | b1 | r5 r6 b5 | y1", moves, jump_in=True)
    assert (result["refused"], result["turn"]) == ([0, 1], "D")
    assert play("r1 | r5 r6", "B play r5")["refused"] == [0]


def test_a_jump_has_its_cards_effect_and_is_announced():
    state = state_after(
        "r7 r1 r2 | b1 b2 | r7 y1 y2", "A play r7 swap B", jump_in=True, seven_o=True
    )
    assert [view(state, seat).jump for seat in (0, 1, 2, None)] == [None, None, state.top, None]
    _, events = apply(state, Play(2, (state.top,), target=0))
    told = [EventKind.JUMPED_IN, EventKind.PLAYED, EventKind.SWAPPED]
    assert [event.what for event in events] == told


def test_a_player_may_jump_in_on_their_own_card():
    assert play("r1 r1 | b1 | y1", "A play r1; A play r1", jump_in=True)["winners"] == ["A"]


@pytest.mark.parametrize(
    ("held", "moves", "options"),
    [
        ("r+2 r1 | b+2 | r+2 y1", "A play r+2; C play r+2", {"stacking": "same"}),
        ("W r1 | b1 | W y1", "A play W red; C play W red", {}),
        ("b1 | b2 | r5 y1", "A draw; C play r5", {"pile": "r9"}),
        ("b1 | b2 | r5 r5 y1", "A uno; C play r5 r5", {"number_sets": True}),
        ("rR r1 | rR | y1", "A play rR; B play rR", {"number_finish": True}),
    ],
)
def test_when_nobody_may_jump_in(held, moves, options):
    assert play(held, moves, jump_in=True, **options)["refused"] == [1]


def test_a_jumper_is_not_covered_by_the_movers_call():
    assert state_after("r1 r2 | b1 | r5 y1", "A uno; C play r5", jump_in=True).exposed == 2


def test_must_play_forbids_a_draw_but_not_taking_a_debt_or_keeping_a_drawn_card():
    assert why_not(state_after("r1 b2 | b1", must_play=True), 0, "draw") is Reason.MUST_PLAY
    debt = play("r+2 r1 | b+2", "A play r+2; B draw", must_play=True, stacking="same")
    kept = play("b1 | b2", "A draw; A pass", pile="r9", must_play=True)
    assert debt["refused"] == kept["refused"] == []


@pytest.mark.parametrize(
    ("move", "pile", "held", "turn"),
    [("draw", "g1 g2 r3 g4", 4, "A"), ("draw", "g1 g2", 3, "B"), ("timeout", "g1 g2 r3", 2, "B")],
)
def test_drawing_until_playable(move, pile, held, turn):
    result = play("b1 | b2", f"A {move}", pile=pile, draw_until_playable=True)
    assert (counts(result)[0], result["turn"]) == (held, turn)


@pytest.mark.parametrize(
    ("others", "cards", "turn", "direction"),
    [
        ("b1 | b2 | b3", "rS gS", "D", 1),
        ("b1 | b2", "rS gS bS", "A", 1),
        ("b1", "rS gS", "A", 1),
        ("b1 | b2 | b3", "rR gR", "B", 1),
        ("b1 | b2 | b3", "rR gR bR", "D", -1),
        ("b1", "rR gR", "A", 1),
    ],
)
def test_skips_and_reverses_add_up(others, cards, turn, direction):
    result = play(f"{cards} y1 | {others}", f"A play {cards}", action_sets=True)
    assert (result["turn"], result["direction"]) == (turn, direction)


def test_a_set_of_draw_twos_adds_up_and_answers_a_debt():
    moves = "A play r+2 g+2; B play b+2 y+2"
    result = play("r+2 g+2 r1 | b+2 y+2 b1 | y1", moves, action_sets=True, stacking="same")
    assert (counts(result), result["color"]) == ([1, 1, 9], "yellow")


@pytest.mark.parametrize("cards", ["rS rR", "r1 b1", "W W red"])
def test_an_action_set_is_of_one_coloured_action(cards):
    state = state_after("rS rR r1 b1 W W | y1", action_sets=True)
    assert why_not(state, 0, f"play {cards}") is Reason.NOT_AN_ACTION_SET


@pytest.mark.parametrize("face", ["+2", "7", "S", "3"])
def test_a_set_may_hold_every_copy_of_a_face(face):
    cards = " ".join(color + face for color in "rrggbbyy")
    state = state_after(f"{cards} y1 | b1 | b2", None, "indonesia", action_sets=True, seven_o=True)
    seen, first = view(state, 0), read_card("r" + face)
    biggest = plays_of(seen, (first, *companions(seen, first)))[0]
    assert (len(biggest.cards), legal.why_not(state, biggest)) == (8, None)


@pytest.mark.parametrize("last", ["rS", "W red", "rS gS"])
def test_the_last_card_must_be_a_number(last):
    held = last.removesuffix(" red")
    state = state_after(f"{held} | b1", number_finish=True, action_sets=True)
    assert why_not(state, 0, f"play {last}") is Reason.NUMBER_FINISH
    assert companions(view(state, 0), state.hands[0][0]) == ()


def test_a_lone_action_card_draws_and_cannot_answer_a_debt():
    assert play("rS | b1", "A draw", number_finish=True, must_play=True)["refused"] == []
    assert counts(play("r+2 r1 | b+2", "A play r+2", "indonesia", number_finish=True)) == [1, 3]


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [("winner", [6, 0, 6, 0]), ("minus", [0, -6, 0, -6]), ("lowest", [0, 6, 0, 6])],
)
def test_either_partner_goes_out_for_both(scoring, scores):
    result = play("r1 | b2 | W | b4", "A play r1", partners=True, scoring=scoring)
    assert (result["winners"], list(result["scores"].values())) == (["A", "C"], scores)


def test_a_player_can_be_caught_by_an_opponent_but_not_by_their_partner():
    cards = "r1 r2 | b2 | r9 | b4"
    state = state_after(cards, "A play r1", partners=True)
    assert why_not(state, 2, "catch A") is Reason.OWN_PARTNER
    result = play(cards, "A play r1; C catch A; D catch A", partners=True)
    assert (result["refused"], counts(result)) == ([1], [3, 1, 1, 1])


def test_with_nobody_out_partners_add_their_hands():
    result = play("r1 | b2 | r9 | b4", "time", partners=True)
    assert result["scores"] == {"A": 0, "B": 10, "C": 0, "D": 10}


def test_a_player_whose_partner_leaves_plays_on_alone():
    state = state_after("r1 | b2 | r9 | b4", "C leave", partners=True)
    assert [view(state, seat).partner for seat in range(4)] == [None, 3, None, 1]
    result = play("r1 | b2 | r9 | b4", "C leave; A play r1", partners=True)
    assert result["scores"] == {"A": 6, "B": 0, "D": 0}


def test_partners_win_when_both_opponents_have_left():
    result = play("r1 | b2 | r9 | b4", "B leave; D leave", partners=True)
    assert result["scores"] == {"A": 4, "C": 4}


def test_play_goes_on_for_places_until_one_is_left():
    going = play("r1 | b9 | r2", "A play r1; A draw", play_on=True)
    assert (going["turn"], going["places"], going["refused"]) == ("B", ["A"], [1])
    over = play("r1 | b9 | r2", "A play r1; B draw; C play r2", pile="y8", play_on=True)
    assert (over["places"], over["scores"]) == (["A", "C", "B"], {"A": 17, "B": 0, "C": 0})


def test_a_last_card_acts_on_those_who_play_on():
    assert play("rS | b1 | y1", "A play rS", play_on=True)["turn"] == "C"
    assert play("rR | b1 | y1", "A play rR", play_on=True)["turn"] == "C"
    assert counts(play("W+4 | b1 | y1", "A play W+4 red", play_on=True)) == [0, 5, 1]
    stacked = play("r+2 | b+2 b1 | y1", "A play r+2; B play b+2", "indonesia", play_on=True)
    assert counts(stacked) == [0, 1, 5]


def test_hands_move_only_among_those_who_play_on():
    moves = "A play r1; B play r7 swap A; B play r0"
    result = play("r1 | r7 r0 | y1 | y2", moves, play_on=True, seven_o=True)
    assert (result["refused"], hands(result)) == ([1], " | y2 | r7 | y1")


@pytest.mark.parametrize(("end", "places"), [("time", "ACB"), ("A leave; B leave", "AC")])
def test_a_place_is_kept_however_the_round_ends(end, places):
    result = play("r1 | b9 | y0", f"A play r1; {end}", play_on=True)
    assert (result["refused"], result["winners"]) == ([], ["A"])
    assert (result["places"], result["scores"]["A"]) == (list(places), 9)


def test_under_lowest_everyone_scores_their_own_hand_and_the_lowest_total_wins():
    assert play("r1 | b9 | W", "A play r1", scoring="lowest")["scores"] == {"A": 0, "B": 9, "C": 50}
    totals = {"A": 40, "B": 510, "C": 40}
    assert match.winners(Rules(scoring=Scoring.LOWEST), totals) == ("A", "C")
    assert match.winners(Rules(), totals) == ("B",)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"seven_o": "yes"}, "options: seven_o: must be"), ({"partners": True}, "four players")],
)
def test_a_position_with_bad_options_names_the_switch(options, message):
    with pytest.raises(NotationError, match=message):
        play("r1 | b1", **options)


def test_a_snapshot_from_before_the_house_rules_loads():
    state = state_after("r1 | b1", "A play r1")
    saved = snapshot.save(state)
    del saved["places"], saved["could_hold"], saved["outcome"]["places"], saved["rules"]["wilds"]
    assert snapshot.load(saved) == state
