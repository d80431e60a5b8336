import json
import re
from importlib.resources import files
from pathlib import Path

import pytest

from engine.editions import editions
from engine.rules import Rules
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import MAX_LENGTH, read_hand, too_many
from scorekeeper.parsing.remarks import is_time_up
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, hand_points
from tgbot.texts import Texts

CASES = json.loads((Path(__file__).parents[2] / "cases" / "hands.json").read_text("utf-8"))

READ = {
    "classic": {
        "r5 5b red5 5red 🔴5 g 5": "5 5 5 5 5 5",
        "rS gR b+2 W w+4 RR": "skip reverse +2 wild wild+4 reverse",
        "Red 9; Blue Skip. Wild!": "9 skip wild",
        "5,7\r\n9 and 0": "5 7 9 0",
        "5 +2": "5 +2",
        "5 + +2": "5 +2",
        "wild + 4": "wild 4",
        "wild 4": "wild 4",
        "w 4": "wild 4",
        "w4 wd4 wild+4 wild draw 4 draw-four": "wild+4 wild+4 wild+4 wild+4 wild+4",
        "wild\n+4": "wild wild+4",
        "wild +2": "wild +2",
        "wild red": "wild",
        "red +4": "wild+4",
        "2 skip": "2 skip",
        "draw 2 3": "+2 3",
        "5 red blue 7": "5 7",
        "5 red 7 blue": "5 7",
        "7": "7",
        "0": "0",
        "ＲＥＤ　５，＋２": "5 +2",
        "5️⃣7️⃣": "5 7",
        "\u200eskip\u00a0wild…": "skip wild",
        "skip x2, skip ×2, skip x 2, skipx2, skip*2, skip 2x": "skip " * 12,
        "2x skip, 2 x skip, 2xskip, x2 skip, 2x red skip, red 2x skip": "skip " * 12,
        "skip 2x wild": "skip wild wild",
        "skip x2 wild": "skip skip wild",
        "skip red x2 2x wild": "skip skip wild wild",
        "2x 5": "5 5",
        "5 x2": "5 5",
        "2x5": "5 5",
        "r5x2 2xr5 5bx2": "5 " * 6,
        "0x2": "0 0",
        "+2x2 2x+2 draw 2 x 2": "+2 " * 6,
        "3xanh 2xxanh 5": "3 5 5",
        "lima lam enam do": "5 6",
        "cam": "skip",
        "+4 đen đổi chiều": "wild+4 reverse",
    },
    "indonesia": {
        "Tambah dua, plus 4, blank card, nol ijo": "+2 wild+4 blank 0",
        "putar balik kartu kosong": "reverse blank",
        "5 xanh lá trắng": "5 blank",
    },
    "vietnam": {
        "WR+4 W+6 wr+6": "reverse+4 wild+6 reverse+6",
        "wild reverse +6, cộng 6, +6 den dao chieu": "reverse+6 wild+6 reverse+6",
        "reverse +4": "reverse wild+4",
        "reverse+4": "reverse+4",
        "ĐỔI MÀU, Ðoi chieu, ca\u0302\u0301m lượt xanh dương": "wild reverse skip",
    },
    "classic-112": {"wild swap hands, shuffle, customizable": "swap shuffle custom"},
    "flip-light": {"wild +2, wild draw two, draw one, flip": "wild+2 wild+2 +1 flip"},
    "flip-dark": {"5 cam, tím 7, teal +5, skip-all, 1 merah muda": "5 7 +5 skip-all 1"},
    "no-mercy": {
        "red +4, draw 4, wild reverse +4": "+4 +4 reverse+4",
        "wild +10, cộng 10, wild colour roulette": "wild+10 wild+10 roulette",
        "skip skip everyone": "skip skip-all",
    },
}

# The edition, the text, the problem's code and what it quotes.
REFUSED = [
    ("classic", "", "hand-empty", None),
    ("classic", " ,\n. ", "hand-empty", None),
    ("classic", "5 " * MAX_LENGTH, "hand-too-long", None),
    ("classic", "99x 1, 99x 2, 3x 3", "hand-too-big", None),
    ("classic", "5 Skpi 7", "word-misspelt", "Skpi"),
    ("classic", "5, qqqqqq", "word-unknown", "qqqqqq"),
    ("classic", "5²", "word-unknown", "5²"),
    ("classic", "4.5", "word-unknown", "4.5"),
    ("classic", "1,000", "word-unknown", "000"),
    ("classic", "5 +6", "card-lacking", "+6"),
    ("classic", "WR+4", "card-lacking", "WR+4"),
    ("classic", "W+6", "card-lacking", "W+6"),
    ("classic", "5 skip everyone", "card-lacking", "skip everyone"),
    ("classic", "kartu kosong", "card-lacking", "kartu kosong"),
    ("flip-light", "red 0", "card-lacking", "0"),
    ("flip-light", "+2", "card-lacking", "+2"),
    ("flip-dark", "5 cấm", "card-lacking", "cấm"),
    ("flip-dark", "5 cam luot", "card-lacking", "cam luot"),
    ("no-mercy", "wild +4", "card-lacking", "wild +4"),
    ("no-mercy", "+4 đen", "card-lacking", "+4 đen"),
    ("classic", "tím 5", "color-lacking", "tím"),
    ("flip-dark", "red 5", "color-lacking", "red"),
    ("classic", "red", "color-alone", "red"),
    ("classic", "red, 5", "color-alone", "red"),
    ("classic", "red blue 5", "color-alone", "red"),
    ("classic", "red 5 blue", "color-alone", "blue"),
    ("classic", "gS red", "color-alone", "red"),
    ("flip-dark", "cam", "color-alone", "cam"),
    ("classic", "5 7 R", "letter-alone", "R"),
    ("classic", "7 5+2", "hand-ambiguous", "7 5+2"),
    ("classic", "skip+2", "hand-ambiguous", "skip+2"),
    ("classic", "5+4", "hand-ambiguous", "5+4"),
    ("classic", "dua skip", "hand-ambiguous", "dua skip"),
    ("classic", "5 +", "plus-unclear", "+"),
    ("classic", "skip +3", "plus-unclear", "+3"),
    ("classic", "+ 2", "plus-unclear", "+ 2"),
    ("classic", "5, + 2", "plus-unclear", "+ 2"),
    ("classic", "+two", "plus-unclear", "+two"),
    ("classic", "2skip", "cards-joined", "2skip"),
    ("classic", "5r+2", "cards-joined", "5r+2"),
    ("classic", "5 23", "number-among-cards", "23"),
    ("classic", "wild 50", "number-among-cards", "50"),
    ("classic", "skips", "count-missing", "skips"),
    ("classic", "red 10", "number-among-cards", "10"),
    ("classic", "10000", "total-too-big", "10000"),
    ("classic", "9" * MAX_LENGTH, "total-too-big", "9" * 39 + "…"),
    ("classic", "5-7", "total-unclear", "-"),
    ("classic", "skip -5", "total-unclear", "-"),
    ("classic", "3x", "repeat-unclear", "3x"),
    ("classic", "skip, x3", "repeat-unclear", "x3"),
    ("classic", "skip x", "repeat-unclear", "x"),
    ("classic", "2x skip x3", "repeat-unclear", "x3"),
    ("classic", "0x skip", "repeat-range", "0"),
    ("classic", "skip x100", "repeat-range", "100"),
    ("classic", "5 out", "word-not-alone", "out"),
    ("vietnam", "waktu habis", "time-not-hand", "waktu habis"),
    ("classic", "ko", "knockout-lacking", "ko"),
]


def read(text, edition="classic"):
    return read_hand(text, editions()[edition])


def points(text, edition="classic"):
    return hand_points(read(text, edition), editions()[edition])


def refusal(text, edition="classic"):
    with pytest.raises(Problem) as raised:
        read(text, edition)
    return raised.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_the_sample_hands_score_their_points(case):
    if case["points"] is None:
        assert refusal(case["text"], case["edition"]).values["text"] in case["text"]
    else:
        assert points(case["text"], case["edition"]) == case["points"]


@pytest.mark.parametrize(
    ("edition", "text", "cards"),
    [(edition, *each) for edition, hands in READ.items() for each in hands.items()],
)
def test_cards_are_read_in_the_order_written(edition, text, cards):
    assert read(text, edition).cards == cards.split()


@pytest.mark.parametrize(("edition", "text", "code", "quote"), REFUSED, ids=lambda x: str(x)[:20])
def test_a_refusal_names_its_cause(edition, text, code, quote):
    problem = refusal(text, edition)
    assert (problem.code, problem.values.get("text")) == (code, quote)
    assert (quote or "") in Texts("en", "bot").plain(f"problem-{code}", **problem.values)


def test_every_worded_refusal_is_tried_above():
    worded = (files("unotable_config") / "locales" / "en" / "hands.ftl").read_text("utf-8")
    codes = set(re.findall(r"^problem-(\S+)", worded, re.M))
    assert codes - {"round-too-long", "name-or-side"} == {each[2] for each in REFUSED}


@pytest.mark.parametrize(
    ("edition", "text", "suggestion"),
    [
        ("classic", "5 skpi", "skip"),
        ("classic", "merah 7 putar blik", "putar balik"),
        ("classic", "doi mua", "đổi màu"),
        ("classic", "wild draw fuor", "draw four"),
        ("flip-light", "+2", "wild +2"),
        ("flip-dark", "skip", "skip all"),
    ],
)
def test_the_nearest_phrase_of_the_edition_is_suggested(edition, text, suggestion):
    assert refusal(text, edition).values["suggestion"] == suggestion


@pytest.mark.parametrize(
    "text", ["45", "-45", "45-", "−45", "– 45", "－４５", " 45.\n", "45 điểm", "minus 45 points"]
)
def test_a_lone_number_is_a_total(text):
    assert read(text) == Hand(kind=HandKind.TOTAL, points=45)


def test_a_digit_with_a_minus_is_a_total():
    assert read("-5") == read("5-") == Hand(kind=HandKind.TOTAL, points=5)


@pytest.mark.parametrize("text", ["out", "Won!", "habis", "menang", "Hết bài", "thang"])
def test_going_out_scores_nothing(text):
    assert read(text) == Hand(kind=HandKind.OUT)
    assert not is_time_up(text, editions()["classic"])


@pytest.mark.parametrize("text", ["KO", "K.O.", "knocked out", "gugur", "bị loại", "bi loai"])
def test_a_knockout_scores_the_edition_s_value(text):
    assert points(text, "no-mercy") == 250


@pytest.mark.parametrize("text", ["time", "Time’s up!", "Waktu habis", "hết giờ", "HET GIO."])
def test_time_running_out_is_recognised(text):
    assert is_time_up(text, editions()["classic"])


@pytest.mark.parametrize("text", ["", "time 5", "timer", "hết", "time" * MAX_LENGTH])
def test_other_text_is_not_time_running_out(text):
    assert not is_time_up(text, editions()["classic"])


def test_every_card_of_the_engine_is_read():
    for card in set(Rules(blanks=1, wild_sixes=1, reverse_fours=1, reverse_sixes=1).deck()):
        edition = "indonesia" if card.code == "BLANK" else "vietnam"
        worth = card.number if card.number is not None else 20 if card.color else 50
        assert (len(read(card.code, edition).cards), points(card.code, edition)) == (1, worth)


def test_a_group_s_own_values_are_used():
    deck = editions()["classic"].with_values({"wild": 40})
    assert hand_points(read_hand("wild 5", deck), deck) == 45
    assert read_hand("40 5", deck).points == 45


def test_more_copies_than_the_deck_holds_are_read_and_reported():
    cards = read("5x +4, 4x wild").cards
    assert too_many(cards, editions()["classic"]) == {"wild+4": 5}


def test_folding_leaves_one_spelling():
    assert fold("  ĐỔI\u200b \n Ma\u0300u ５ ") == "doi mau 5"


def test_no_mercys_notation_is_read():
    assert read("rDA gSA WROULETTE", "no-mercy").cards == ["discard-all", "skip-all", "roulette"]
