"""The decks, Swap Hands and Shuffle Hands, and positions that do not fit their deck."""

from collections import Counter

import pytest

from engine.cards import NotationError
from engine.editions import editions
from engine.notation import read_move
from engine.options import with_options
from engine.play import apply
from engine.rules import Rules
from tests.engine.positions import check, many, mercy, play, state_after
from tgbot.games.presets import presets


def test_no_mercys_deck():
    rules = presets()["no-mercy"]
    copies = Counter(card.code for card in rules.deck())
    codes = "r0 b9 rS rR r+2 rDA r+4 rSA WR+4 WROULETTE W+6 W+10 W W+4"
    assert [copies[code] for code in codes.split()] == [2, 2, 3, 3, 3, 3, 2, 2, 8, 8, 4, 4, 0, 0]
    assert (copies.total(), rules.target) == (168, 1000)


@pytest.mark.parametrize(("flipped", "side"), [(False, "flip-light"), (True, "flip-dark")])
def test_each_side_of_flip_is_the_one_that_is_scored(flipped, side):
    faces = presets()["flip"].faces(flipped)
    assert Counter(card.face for card in faces) == Counter(editions()[side].pack())
    assert set(Counter(card for card in faces if card.color).values()) == {2}
    assert len(faces) == 112


def test_the_112_card_pack_is_dealt_with_one_swap_hands():
    assert with_options(Rules(), {"edition": "classic-112"}) == Rules(swap_wilds=1)
    assert editions()["classic-112"].copies("custom") == 3
    assert len(Rules(swap_wilds=1, shuffle_wilds=2).deck()) == 111


@pytest.mark.parametrize("wild", ["WSWAP", "WSHUFFLE"])
class TestBothWilds:
    def test_it_cannot_open(self, wild):
        check(play("b1 | b2", top=wild, opening=True), top="g1")

    def test_it_needs_a_colour(self, wild):
        check(play(f"{wild} b1 | b2", f"A play {wild}"), refused=[0])

    def test_it_answers_no_debt(self, wild):
        moves = f"A play r+2; B play {wild} red"
        check(play(f"r+2 b1 | {wild} b+2", moves, stacking="higher"), refused=[1])

    def test_as_a_last_card_it_is_a_plain_wild_and_it_scores_40(self, wild):
        result = play(f"{wild} | {wild} | b1", f"A play {wild} red")
        check(result, hands=f" | {wild} | b1", scores={"A": 41, "B": 0, "C": 0})


def test_swap_hands_needs_another_player_unless_there_is_only_one():
    moves = "A play WSWAP red; A play WSWAP red swap A; A play WSWAP red swap C; B catch A"
    check(play("WSWAP b1 b2 | y1 | y2", moves), refused=[0, 1], hands="y2 g1 g2 | y1 | b1 b2")
    check(play("WSWAP b1 | y1", "A play WSWAP red"), hands="y1 | b1", color="red")


def test_shuffle_hands_deals_from_the_left_whichever_way_play_goes():
    result = play("rR b1 | b2 | WSHUFFLE b3 b4", "A play rR; C play WSHUFFLE red")
    check(result, hands="b1 b4 | b2 | b3", turn="B")


def test_nobody_is_caught_after_shuffle_hands():
    moves = "A play WSHUFFLE red; B catch A; A catch B"
    check(play("WSHUFFLE b1 | b2", moves), refused=[1, 2], hands="b2 | b1")


def test_shuffle_hands_leaves_out_those_knocked_out():
    result = mercy(f"{many(24)} | WSHUFFLE b1 b2 | b3", "A timeout; B play WSHUFFLE red")
    check(result, hands="b2 | b1 b3")


def test_in_a_game_shuffle_hands_follows_the_seed():
    state = state_after("WSHUFFLE b1 b2 b3 b4 | y1 y2 y3 y4")
    move = read_move("A play WSHUFFLE red", "AB")
    assert len({apply(state._replace(seed=seed), move)[0].hands for seed in "aabc"}) == 3


@pytest.mark.parametrize(
    ("rules", "change", "message"),
    [
        ("classic", {"hands": "rF r1 | b1"}, "hands: A: there is no rF in this deck"),
        ("classic", {"top": "p5"}, "top: there is no p5 in this deck"),
        ("classic", {"pile": "r1/p1"}, "pile: r1/p1 must be written with one face"),
        ("classic", {"side": "dark"}, "side: this deck has only one side"),
        ("classic", {"top": "W", "color": "teal"}, "color: must be one of red"),
        ("no-mercy", {"hands": f"{many(25)} | b1"}, "A: a hand of 25 cards is knocked out"),
        ("no-mercy", {"top": "WROULETTE"}, "needs 'color'"),
        ("flip", {"top": "r5"}, "top: r5 must be written with both its faces"),
        ("flip", {"top": "p5/r5"}, "there is no p5 on the light side"),
        ("flip", {"top": "r5/W+2"}, r"there is no W\+2 on the dark side"),
        ("flip", {"top": "r5/p5/p6"}, "unknown card"),
        ("flip", {"side": "grey"}, "side: must be light or dark"),
        ("flip", {"side": 1}, "side: must be text"),
        ("flip", {"under": "r1"}, "under: r1 must be written with both"),
        ("flip", {"under": "r1/p1", "opening": True}, "under: an opening card has nothing"),
        ("flip", {"side": "dark", "top": "r5/W"}, "W needs 'color'"),
        ("flip", {"side": "dark", "top": "r5/W", "color": "red"}, "must be one of pink"),
        ("flip", {"swap_wilds": 1}, "options: swap_wilds: cannot change"),
    ],
)
def test_a_position_that_does_not_fit_its_deck_names_the_place(rules, change, message):
    cards = ("r1/p1 | b1/t1", "r5/p5") if rules == "flip" else ("r1 | b1", "r5")
    with pytest.raises(NotationError, match=message):
        play(**{"hands": cards[0], "top": cards[1], "rules": rules, "pile": ""} | change)


def test_a_result_has_only_the_keys_of_its_edition():
    assert not {"side", "knocked_out"} & play("r1 | b1").keys()
    assert "side" not in mercy("r1 | b1")
