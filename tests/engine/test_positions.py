"""Written positions: the shared samples, then the corners of each rule."""

import json
from pathlib import Path

import pytest

from engine.cards import NotationError
from engine.positions import replay
from tests.engine.positions import PILE, counts, play
from tgbot.games.presets import presets

CASES = Path(__file__).parents[1] / "cases"
SAMPLES = [
    sample
    for name in ("rules", "editions")
    for sample in json.loads((CASES / f"{name}.json").read_text())
]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_sample(sample):
    (result,) = replay([sample], presets())
    expected = dict(sample["expect"])
    for name, hand in expected.pop("hands", {}).items():
        assert sorted(result["hands"][name]) == sorted(hand)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("top", "turn", "held"),
    [
        ("rS", "B", [2, 2, 2]),
        ("r+2", "B", [4, 2, 2]),
        ("rR", "C", [2, 2, 2]),
        ("BLANK", "A", [2] * 3),
    ],
)
def test_opening_cards(top, turn, held):
    result = play("b+2 r2 | b1 b2 | y1 y2", rules="indonesia", top=top, opening=True)
    assert (result["turn"], counts(result), result["owed"]) == (turn, held, 0)


def test_a_card_that_cannot_open_goes_under_the_pile():
    result = play("b1 b2 | y3 y4", "A draw; B draw", top="W+4", pile="g9 r1", opening=True)
    assert result["hands"] == {"A": ["b1", "b2", "r1"], "B": ["y3", "y4", "W+4"]}


def test_an_opening_wild_gets_its_colour_before_anything_else():
    moves = "A play r1; A draw; B color red; A color red; A color blue; A play r1"
    result = play("r1 r2 r3 | b1 b2", moves, top="W", opening=True)
    assert (result["refused"], result["turn"]) == ([0, 1, 2, 4], "B")


@pytest.mark.parametrize(
    ("hand", "color"), [("b1 b2 r1", "blue"), ("b1 y1", "yellow"), ("W", "red")]
)
def test_a_timeout_names_the_most_held_colour_for_an_opening_wild(hand, color):
    result = play(f"{hand} | b1 b2", "A timeout", top="W", opening=True)
    assert (result["color"], result["turn"], result["hands"]["A"][-1]) == (color, "B", "g1")


def test_the_next_player_names_the_colour_when_the_first_leaves():
    result = play("r1 | b1 | y1", "A leave; B draw; B color blue", top="W", opening=True)
    assert (result["turn"], result["color"], result["refused"]) == ("B", "blue", [1])


def test_wilds_and_blanks_must_name_and_other_cards_must_not():
    moves = "A play W; A play W 3; A play BLANK; A play BLANK red; A play BLANK 10; A play r1 red"
    assert play("W BLANK r1 | b1", moves, "indonesia")["refused"] == [0, 1, 2, 3, 4, 5]


def test_an_unplayable_drawn_card_ends_the_turn():
    result = play("r1 r2 | b1 b2", "A draw; A pass")
    assert (result["turn"], result["refused"]) == ("B", [1])


def test_a_drawn_card_goes_down_alone():
    result = play("r1 b2 | y1 y2", "A draw; A play g1 r1; A play g1", "indonesia", top="g5")
    assert (result["refused"], result["hands"]["A"]) == ([1], ["r1", "b2"])


def test_a_drawn_wild_cannot_go_on_a_draw_card_in_indonesia():
    assert play("b1 | y1", "A draw", "indonesia", top="r+2", pile="W")["turn"] == "B"


def test_a_set_is_of_one_number_from_ones_own_hand():
    moves = "A play r7 r8; A play rS gS; A play r7 r7; A play r7 b7"
    result = play("r7 b7 r8 rS gS | y1", moves, "indonesia")
    assert (result["refused"], result["color"]) == ([0, 1, 2], "blue")
    assert play("r7 b7 r8 | y1", "A play r7 b7")["refused"] == [0]


def test_a_set_can_go_out_or_leave_one_card_to_catch():
    assert play("r7 b7 | y1", "A play r7 b7", "indonesia")["winners"] == ["A"]
    assert counts(play("r7 b7 g1 | y1", "A play r7 b7; B catch A", "indonesia")) == [3, 1]


@pytest.mark.parametrize("move", ["play b0", "play b0 g0", "play W red", "play BLANK 4"])
def test_what_may_follow_a_blank(move):
    result = play("b0 g0 W BLANK r1 | y1", f"A play r1; A {move}", "indonesia", "BLANK", number=0)
    assert result["refused"] == [0]


def test_a_bluff_is_judged_by_the_colour_in_force_and_the_hand_at_the_time():
    named = play("W+4 b1 b2 | y1 y2", "A play W+4 red; B challenge", top="W", color="blue")
    assert counts(named) == [6, 2]
    caught = play("W+4 b1 | y1 y2", "A play W+4 red; B catch A; B challenge", pile="r1 r2 " + PILE)
    assert counts(caught) == [3, 8]


def test_only_taking_or_challenging_answers_a_classic_wild_four():
    moves = "A play W+4 blue; B play W+4 red; B play b1; B pass; B draw"
    result = play("W+4 b1 b2 | W+4 b1 | y1", moves)
    assert (result["refused"], counts(result), result["turn"]) == ([1, 2, 3], [2, 6, 1], "C")


def test_a_last_wild_four_cannot_be_challenged_or_stacked():
    assert counts(play("W+4 | y1", "A play W+4 red; B challenge")) == [0, 5]
    result = play("r+2 r1 | b+2 | y+2", "A play r+2; B play b+2", "indonesia")
    assert (counts(result), result["scores"]["B"]) == ([1, 0, 5], 31)


def test_a_last_reverse_four_hits_the_player_before():
    result = play("WR+4 | y1 | b1", "A play WR+4 red", "vietnam")
    assert (result["scores"], result["direction"]) == ({"A": 0, "B": -1, "C": -11}, -1)


def test_with_two_players_a_reverse_four_hits_the_opponent():
    result = play("WR+4 r1 r2 | y1", "A play WR+4 red", "vietnam")
    assert (counts(result), result["turn"]) == ([2, 5], "A")


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("W+4 WR+4 W+6 WR+6", {"W+4", "W+6"}),
        ("WR+4 W+6", {"WR+4", "W+6"}),
        ("W+4 WR+6", {"W+4", "WR+6"}),
    ],
)
def test_without_the_same_level_any_higher_one_answers(hand, allowed):
    def accepted(card):
        return not play(f"r+2 r1 | {hand}", f"A play r+2; B play {card} red", "vietnam")["refused"]

    assert set(filter(accepted, hand.split())) == allowed


def test_priority_applies_only_to_a_debt():
    assert play("WR+6 W+6 r+2 | y1", "A play WR+6 red", "vietnam")["refused"] == []


@pytest.mark.parametrize(
    ("moves", "refused"),
    [
        ("A uno; A play r1; B catch A", [2]),
        ("A uno; A play rS; C play r3; B catch C", []),
        ("B uno; A play r1; A catch A; B catch C", [0, 2, 3]),
        ("A play r1; B draw; C catch A; A uno", [2, 3]),
        ("A play r1; B timeout; C catch A", [2]),
        ("A play r1; B play g9; B uno; C catch A", [1]),
        ("A play r1; B leave; C catch A", []),
        ("A play r1; A leave; C catch A", [2]),
    ],
)
def test_the_uno_window(moves, refused):
    first = "rS r2" if "rS" in moves else "r1 r2"
    assert play(f"{first} | b7 b8 | r3 y2", moves, pile="y7 y8 y9")["refused"] == refused


def test_a_call_covers_that_turn_only():
    result = play("rS r1 r2 | b1", "A uno; A play rS; A play r1; B catch A")
    assert (result["refused"], counts(result)) == ([], [3, 1])


def test_a_debt_taken_without_a_move_leaves_the_window_open():
    assert counts(play("r+2 r1 | b1 | y1", "A play r+2; B catch A")) == [3, 3, 1]


def test_a_timeout_plays_nothing_whatever_is_compulsory():
    drew = play("b1 | y1", "A draw; A timeout", "indonesia", top="g5")
    assert (counts(drew), drew["turn"]) == ([2, 1], "B")
    owed = play("r+2 r1 r2 | b+2 | y1", "A play r+2; B timeout", "indonesia")
    assert (counts(owed), owed["turn"]) == ([2, 3, 1], "C")


def test_a_new_pile_gives_the_oldest_discard_first():
    result = play("r1 b7 b8 | r2 y7 y8", "A play r1; B play r2; A draw; A pass; B draw", pile="")
    assert (result["hands"]["A"][-1], result["hands"]["B"][-1]) == ("r5", "r1")


def test_the_round_ends_when_nobody_can_draw_and_ties_share():
    assert play("b1 | y1 | g9", "A draw; B timeout", pile="")["turn"] == "C"
    result = play("b1 | y1 | g9", "A draw; B timeout; C draw", pile="")
    assert (result["winners"], result["scores"]) == (["A", "B"], {"A": 9, "B": 9, "C": 0})


def test_the_round_ends_after_a_thousand_turns():
    def after(turns):
        moves = "; ".join(f"{'AB'[turn % 2]} draw" for turn in range(turns))
        return play("b1 | b2", moves, pile="g0 " * 1001)

    assert (after(999)["winners"], after(1000)["winners"]) == ([], ["A"])


def test_when_time_is_up_the_debt_is_taken_first():
    result = play("r+2 r9 | b+2 | yS y1", "A play r+2; time", "vietnam")
    assert result["scores"] == {"A": -9, "B": -23, "C": -21}


def test_going_out_beats_holding_only_a_zero():
    assert play("r1 | b0", "A play r1", "vietnam")["winners"] == ["A"]


def test_a_leaver_drops_their_debt_and_their_cards_go_under_the_pile():
    result = play("r+2 r1 r2 | b+2 b7 | y1", "A play r+2; B leave; C draw", "vietnam", pile="")
    assert (result["hands"], result["owed"]) == ({"A": ["r1", "r2"], "C": ["y1", "b+2"]}, 0)


def test_a_wild_four_is_taken_at_once_when_its_player_leaves():
    result = play("W+4 r1 r2 | b1 | y1", "A play W+4 red; A leave; A draw")
    assert (counts(result), result["turn"], result["refused"]) == ([5, 1], "C", [2])


def test_reverse_skips_once_only_two_are_left():
    assert play("rR r1 r2 | b1 | y1", "C leave; A play rR")["turn"] == "A"


def test_the_last_player_wins_the_last_leavers_hand():
    result = play("W+4 r1 r2 | b1 | y9", "C leave; A play W+4 red; A leave")
    assert (result["scores"], result["hands"], result["owed"]) == ({"B": 3}, {"B": ["b1"]}, 0)
    assert play("r1 | b7", "A leave", "vietnam")["scores"] == {"B": -7}


def test_positions_may_be_typed_loosely():
    position = {
        "rules": " Classic",
        "hands": {"Ann": ["R1", "w"], "Ann Marie": "b1,  b2"},
        "top": "R5",
        "moves": [" Ann  Play w Blue ", "Ann Marie play B1"],
    }
    assert replay([position], presets())[0]["hands"] == {"Ann": ["r1"], "Ann Marie": ["b2"]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hands": {"A": "r1 x9", "B": "b1"}}, "position 1: hands: A: unknown card 'x9'"),
        ({"hands": {"A": "r1"}}, "there must be 2 to 10"),
        ({"hands": {"A": "r1", "B": ""}}, "B: a hand needs at least one card"),
        ({"moves": ["Z draw"]}, r"moves\[0\] 'Z draw': unknown seat 'Z'"),
        ({"moves": ["A catch Z"]}, "unknown seat 'Z'"),
        ({"moves": ["A dance"]}, "unknown verb 'dance'"),
        ({"moves": ["A"]}, "unknown verb"),
        ({"moves": ["A play"]}, "needs a card"),
        ({"moves": ["A color grey"]}, "unknown colour 'grey'"),
        ({"moves": "A draw"}, "moves: must be a list"),
        ({"rules": "poker"}, "unknown rule set 'poker'"),
        ({"top": None}, "top: missing"),
        ({"top": "W"}, "needs 'color'"),
        ({"top": "BLANK", "number": True}, "needs 'number'"),
        ({"color": "blue"}, "leave 'color' out"),
        ({"top": "W+4", "opening": True}, "no card can open"),
        ({"move": []}, "unknown key 'move'"),
    ],
)
def test_an_unreadable_position_names_the_place(change, message):
    position = {"rules": "classic", "hands": {"A": "r1", "B": "b1"}, "top": "r5"} | change
    with pytest.raises(NotationError, match=message):
        replay([position], presets())
