"""Flip's own rules, then where they meet house rules."""

import pytest

from engine.cards import NotationError, write_cards
from engine.notation import read_action
from engine.options import ConflictKind, conflict, with_options
from engine.rules import COPIES
from engine.view import view
from tests.engine.positions import check, flip, flip_state
from tgbot.games.presets import presets

DARK = {"side": "dark", "pile": "p1 W/W o2 t3 v4 v6 v7 v8"}


def test_a_player_sees_the_others_backs_sorted_and_the_piles():
    state = flip_state("r1/p1 | b1/v2 b2/t3", pile="g1/o4 g2/o5")
    seen = view(state, 0)
    assert [write_cards(backs) for backs in seen.backs] == ["", "t3 v2"]
    assert (repr(seen.hand), repr(seen.top), repr(seen.pile_back)) == ("(r1,)", "r5", "o4")
    assert (view(state).backs, view(state).pile_back) == ((), None)


def test_a_player_cannot_send_a_guess_at_their_own_back():
    with pytest.raises(NotationError):
        read_action("play r1/p1", 0)


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("r+1", {"turn": "B", "counts": [2, 1, 1]}),
        ("rS", {"turn": "B"}),
        ("rR", {"turn": "C", "direction": -1}),
        ("W", {"turn": "A", "color": None}),
        ("rF", {"top": "g1", "side": "light"}),
        ("W+2", {"top": "g1", "counts": [1, 1, 1]}),
    ],
)
def test_opening_cards(top, expected):
    check(flip("b1 | b2 | b3", top=top, opening=True), **expected)


def test_draw_cards_cost_the_turn_and_skip_everyone_gives_another():
    check(flip("r+1 b1 | b+1 | b3", "A play r+1"), counts=[1, 2, 1], turn="C")
    check(flip("p+5 t1 | t+5 | t3", "A play p+5", **DARK), counts=[1, 6, 1], turn="C")
    check(flip("pSA t1 | t2 | t3", "A play pSA", **DARK), turn="A")


@pytest.mark.parametrize(("top", "refused"), [("b5", []), ("rF", []), ("r5", [0])])
def test_a_flip_goes_on_its_colour_or_a_flip(top, refused):
    check(flip("bF b1 | b2", "A play bF", top=top), refused=refused)


def test_a_flip_turns_both_piles_over():
    result = flip("rF b1/t1 | b2/t2", "A play rF; B draw", under="g1/v3 g2/v4", pile="y1/p1 y2/p2")
    check(result, side="dark", top="v3", color="purple", hands="b1/t1 | b2/t2 y2/p2")


def test_a_second_flip_brings_up_the_first():
    check(flip("rF b1 | pF b2", "A play rF; B play pF"), side="light", top="rF", turn="A")


@pytest.mark.parametrize("back", ["p+5", "pR", "pSA", "pF"])
def test_an_action_that_comes_up_does_nothing(back):
    result = flip("rF b1 | b2 | b3", "A play rF", top=f"r5/{back}")
    check(result, side="dark", turn="B", direction=1, counts=[1, 1, 1], owed=0)


@pytest.mark.parametrize("back", ["W", "WCOLOR"])
def test_whoever_turns_up_a_wild_names_a_colour_of_the_new_side(back):
    held, top = "rF b1 | b2 | b3", f"r5/{back}"
    check(flip(held, "A play rF", top=top), turn="A", color=None)
    moves = "A play rF; B color teal; A color red; A draw; A color teal; B challenge"
    check(flip(held, moves, top=top), refused=[1, 2, 3, 5], turn="B", counts=[1, 1, 1])


def test_a_timeout_then_names_the_colour_held_most_and_draws_nothing():
    result = flip("rF t1 t2 p1 | b2", "A play rF; A timeout", top="r5/W")
    check(result, color="teal", counts=[3, 1], turn="B")


def test_if_they_leave_the_next_player_names_it_and_plays():
    result = flip("rF b1 | b2 | b3", "A play rF; A leave; B color teal", top="r5/W")
    check(result, turn="B", color="teal")


def test_they_can_be_caught_after_naming_it():
    result = flip("rF b1 | b2", "A play rF; A color teal; B catch A", top="r5/W")
    check(result, counts=[3, 1])


def test_a_last_flip_names_no_colour_and_scores_the_other_side():
    result = flip("rF | b1/WCOLOR b2/pSA b3/W b4/p+5", "A play rF", top="r5/W")
    check(result, side="dark", color=None, scores={"A": 150, "B": 0})


def test_the_light_sides_points():
    check(flip("r1 | b+1 bS bR bF W W+2", "A play r1"), scores={"A": 160, "B": 0})


@pytest.mark.parametrize(
    ("other", "move", "counts", "turn"),
    [("r1", "challenge", [3, 1, 1], "B"), ("b5", "challenge", [1, 5, 1], "C")],
)
def test_a_wild_two_is_challenged(other, move, counts, turn):
    result = flip(f"W+2 {other} | b2 | b3", f"A play W+2 blue; B {move}")
    check(result, counts=counts, turn=turn, color="blue")


@pytest.mark.parametrize(
    ("other", "move", "counts", "turn"),
    [
        ("p1", "B challenge", [5, 1, 1], "B"),
        ("t1", "B challenge", [1, 7, 1], "C"),
        ("t1", "B draw", [1, 5, 1], "C"),
        ("t1", "B timeout", [1, 5, 1], "C"),
        ("t1", "time", [1, 5, 1], None),
        ("p1", "A leave", [5, 1], "C"),
        ("p1", "B leave", [1, 1], "C"),
    ],
)
def test_wild_draw_color(other, move, counts, turn):
    result = flip(f"WCOLOR {other} | t2 | t3", f"A play WCOLOR teal; {move}", **DARK)
    check(result, counts=counts, turn=turn, color="teal", owed=0)


def test_nothing_answers_wild_draw_color_and_it_answers_nothing():
    moves = "A play WCOLOR teal; B play t+5; B play WCOLOR pink; B pass"
    result = flip("WCOLOR t1 | t+5 WCOLOR", moves, stacking="higher", **DARK)
    check(result, refused=[1, 2, 3], owed=0, turn="B")
    moves = "A play p+5; B play WCOLOR pink; B play t+5"
    check(flip("p+5 t1 | t+5 WCOLOR", moves, stacking="higher", **DARK), refused=[1])


def test_wild_draw_color_as_a_last_card_and_when_the_cards_run_out():
    check(flip("WCOLOR | t2", "A play WCOLOR teal", **DARK), counts=[0, 5], winners=["A"])
    result = flip("WCOLOR t1 | t2", "A play WCOLOR teal", side="dark", pile="o1", challenge=False)
    check(result, counts=[1, 3], turn="A")


def test_wild_draw_color_can_be_barred_from_a_draw_card():
    moves = "A play WCOLOR teal"
    check(flip("WCOLOR t1 | t2", moves, top="p+5", wild_on_draw_card=False, **DARK), refused=[0])


def test_draw_cards_stack():
    result = flip("r+1 b1 | W+2 b2 | b+1", "A play r+1; B play W+2 red", stacking="higher")
    check(result, counts=[1, 1, 4], turn="A")


def test_a_move_names_the_first_card_with_that_face_or_both_faces():
    held = "r1/p1 r1/p2 | b2/t2"
    check(flip(held, "A play r1"), hands="r1/p2 | b2/t2")
    check(
        flip(held, "A play r1/p3; A play p1; A play r1/p2"), refused=[0, 1], hands="r1/p1 | b2/t2"
    )
    check(flip(held, "A play r1/p2", **DARK), hands="r1/p1 | b2/t2", top="p2")


def test_after_a_draw_the_face_names_the_card_drawn():
    check(flip("r1/p1 | b2/t2", "A draw; A play r1", pile="r1/p2"), hands="r1/p1 | b2/t2")


def test_flips_go_singly_and_numbers_in_sets():
    moves = "A play rF bF; A play r1 r1"
    result = flip("rF bF r1/p1 r1/p2 | b2", moves, action_sets=True, number_sets=True)
    check(result, refused=[0], counts=[2, 1])


def test_a_jump_matches_the_face_that_a_flip_brings_up():
    result = flip("rF b1 | b2 | b3/p5 b4", "A play rF; C play p5", jump_in=True)
    check(result, counts=[1, 1, 1], turn="A")


def test_after_a_last_flip_to_a_wild_the_next_player_names_the_colour_and_plays_on():
    result = flip("rF | b2 | b3", "A play rF; B color teal", top="r5/W", play_on=True)
    check(result, turn="B", places=["A"])


@pytest.mark.parametrize("switch", COPIES)
def test_the_deck_cannot_change(switch):
    found = conflict(with_options(presets()["flip"], {switch: 1}))
    assert (found.code, found.switch) == (ConflictKind.TWO_SIDED_DECK, switch)


def test_the_discards_under_the_card_that_comes_up_stay_unseen():
    state = flip_state("rF b1/t1 | b2/v2 b3/t3", "A play rF; B play v2", under="g1/v3 g2/v4")
    assert write_cards(view(state).discards) == write_cards(view(state, 0).discards) == "v3 v2"
