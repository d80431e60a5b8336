"""Rounds and talk as families type them in a chat. The cases here are model-written."""

import json
from pathlib import Path

import pytest

from engine.editions import editions
from scorekeeper.labels import short_labels
from scorekeeper.parsing.round import (
    Ambiguous,
    figures_only,
    is_about_scores,
    read_part,
    side_named,
    split_round,
)
from scorekeeper.problems import Problem
from scorekeeper.sheet import HandKind, Round, Seat, Sheet, hand_points
from scorekeeper.standings import standings

CASES = Path(__file__).parents[2] / "cases" / "everyday" / "rounds.json"
DECK = editions()["classic"]
FAMILY = "Sari, Budi, Minh"
LONG = "Nguyễn Thị Minh Khai, Nguyễn Thị Minh Anh, Om Agus, Budi"


def seats(names):
    return [Seat(id=n, name=name) for n, name in enumerate(names.split(", "), 1)]


def told(text, names=FAMILY):
    """`Sari out, Budi 34`, with a question mark after a name that must be asked about."""
    table, lines = seats(names), []
    for part in split_round(text, table, DECK).parts:
        hand = read_part(part.text, DECK)
        name = table[part.seat - 1].name if part.seat else f"{part.called}?"
        lines.append(f"{name} {'out' if hand.kind is HandKind.OUT else hand_points(hand, DECK)}")
    return ", ".join(lines)


@pytest.mark.parametrize("case", json.loads(CASES.read_text("utf-8")), ids=lambda c: c["text"])
def test_the_sample_rounds_give_their_totals(case):
    sheet = Sheet(seats=seats(", ".join(case["players"])))
    parts = split_round(case["text"], sheet.seats, DECK).parts
    sheet.rounds.append(Round(hands={part.seat: read_part(part.text, DECK) for part in parts}))
    totals = [standing.total for standing in standings(sheet).lines]
    assert dict(zip(case["players"], totals, strict=True)) == case["totals"]


@pytest.mark.parametrize(
    "text",
    [
        "Sari’s out! Budi's got 28 and Minh's hand is 15.",
        "ok so Sari went out, Budi has a skip and an eight, and Minh has fifteen points",
        "Sari won 🎉 Budi twenty eight Minh 7+8",
        "sari is out budi had two fours and a reverse minh a nine and a six",
        "Winner: Sari. Budi 20+8. Minh 15",
        "🏆 Sari\nBudi -28\nMinh -15",
        "yang menang Sari, si Budi sisa dua puluh delapan, Minh lima belas",
        "Sari kartunya udah habis terus Budi kena skip sama 8 terus Minh dapet 15 poin",
        "sari abis, budinya 28 sama minh 15",
        "Sari về nhất, Budi còn lá cấm với con 8, Minh bị mười lăm điểm",
        "Sari hết bài rồi còn Budi hai mươi tám còn Minh 15",
        "Sari ve nhat Budi con 28 Minh con 15",
    ],
)
def test_a_round_in_everyday_words(text):
    assert told(text) == "Sari out, Budi 28, Minh 15"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Sari 0 Budi 34 Minh 12", "Sari 0, Budi 34, Minh 12"),
        ("Sari +28 Budi +2 Minh +4", "Sari 28, Budi 20, Minh 50"),
        ("Sari out. Bdi 34. Pak Joko's 12", "Sari out, Bdi? 34, Pak Joko? 12"),
        ("Budi 5, me 7", "Budi 5, ? 7"),
        ("Budi 5, mình 7", "Budi 5, ? 7"),
        ("Budi 5, Hải 7, Bà 3", "Budi 5, Hải? 7, Bà? 3"),
        ("Budi 5, Nam 7", "Budi 5, Nam? 7"),
        ("5. 7. skip", "? 32"),
        ("Sari is done, Budi min 20, Minh 20 minus", "Sari out, Budi 20, Minh 20"),
        ("Sari out, Budi and Minh 20 each", "Sari out, Budi 20, Minh 20"),
        ("Sari, Budi and Minh get 20 each", "Sari 20, Budi 20, Minh 20"),
        ("Budi and Minh both have a skip, 5; Sari out", "Budi 25, Minh 25, Sari out"),
        ("Sari menang, Budi dan Minh masing-masing 20", "Sari out, Budi 20, Minh 20"),
        ("Budi và Minh mỗi người 20 điểm", "Budi 20, Minh 20"),
        ("Budi has 2 cards: 5 7, Minh 3 cards: skip, 4, wild", "Budi 12, Minh 74"),
        ("Budi sisa dua kartu: 5 dan 7, Minh còn 1 lá: cấm", "Budi 12, Minh 20"),
    ],
)
def test_whose_hand_is_whose(text, read):
    assert told(text) == read


def test_a_hand_in_doubt_is_still_a_hand():
    parts = split_round("Sari out Budi dua skip, 5+2, Bdi 2 wild", seats(FAMILY), DECK).parts
    assert [(part.called, part.text) for part in parts[1:]] == [
        ("", "dua skip, 5+2"),
        ("Bdi", "2 wild"),
    ]


def test_a_misspelt_card_is_not_taken_for_a_player():
    (part,) = split_round("Budi 5, skp 7", seats(FAMILY), DECK).parts
    assert part.text == "5, skp 7"


@pytest.mark.parametrize("name", ["Dan", "Và", "Sama", "Lam", "An", "Nam", "Hai", "Thắng", "Ba"])
@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Sari out, Budi 5, {} 7", "Sari out, Budi 5, {} 7"),
        ("Sari out Budi 5 {} 7", "Sari out, Budi 5, {} 7"),
        ("{} out and Budi 5 dan 7", "{} out, Budi 12"),
        ("Budi 5 và 7 lam, {} out", "Budi 12, {} out"),
        ("Sari out dan {} 12 dan Budi an 8 sama 7", "Sari out, {} 12, Budi 15"),
        ("Sari thắng, {} năm đỏ, Budi hai lá cấm", "Sari out, {} 5, Budi 40"),
        ("Sari 5; 34 {}", "Sari 5, {} 34"),
    ],
)
def test_a_name_may_also_be_a_word(name, text, read):
    assert told(text.format(name), f"Sari, Budi, {name}") == read.format(name)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("sari out dan 7 budi 5", "Sari out, Dan 7, Budi 5"),
        ("sari out, budi 5 dan skip, dan 12", "Sari out, Budi 25, Dan 12"),
        ("sari out dan dan 12", "Sari out, Dan 12"),
        ("sari out dan budi 12", "Sari out, Budi 12"),
    ],
)
def test_without_capitals_the_rest_of_the_round_shows_who_dan_is(text, read):
    assert told(text, "Sari, Budi, Dan") == read


def test_a_word_that_could_be_either_is_asked_about():
    with pytest.raises(Problem, match="name-or-card"):
        told("sari out budi 5 dan 7", "Sari, Budi, Dan")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Khai 34", "Nguyễn Thị Minh Khai 34"),
        ("minh anh 12 Agus out", "Nguyễn Thị Minh Anh 12, Om Agus out"),
        ("Nguyễn Khai 34", "Nguyễn Thị Minh Khai 34"),
        ("Budi out, ...Minh Khai 34", "Budi out, Nguyễn Thị Minh Khai 34"),
        ("Minh 34", "Minh? 34"),
        ("Om Budi 34", "Om Budi? 34"),
    ],
)
def test_part_of_a_name_finds_the_only_player_it_fits(text, read):
    assert told(text, LONG) == read


@pytest.mark.parametrize("longest", [6, 10, 12, 16])
def test_a_label_finds_its_player(longest):
    names = [*LONG.split(", "), "Bartholomew Senior", "Bartholomew", "Wolfeschlegelsteinhausen"]
    for name, label in zip(names, short_labels(names, longest), strict=True):
        assert told(f"{label} 34", ", ".join(names)) == f"{name} 34"


@pytest.mark.parametrize(
    "heading",
    [
        *("Round 5:", "round 5", "Round five,", "ROUND #5 -", "Round 5\n", "R5:", "#5:"),
        *("ronde 5", "Ronde ke-5:", "babak lima", "ván 5", "Ván thứ năm:", "van 5."),
    ],
)
def test_a_heading_gives_the_round_s_number(heading):
    text = f"{heading} Sari out, Budi 34"
    assert split_round(text, seats(FAMILY), DECK).number == 5
    assert told(text) == "Sari out, Budi 34"


@pytest.mark.parametrize(
    ("text", "read"), [("r5 skip", "? 25"), ("R5", "? 5"), ("Van 5, Sari out", "Vân 5, Sari out")]
)
def test_a_card_or_a_player_is_no_heading(text, read):
    assert split_round(text, seats("Sari, Vân"), DECK).number is None
    assert told(text, "Sari, Vân") == read


def test_the_time_and_the_side_may_follow_a_heading():
    text = "Round 2: dark. Time's up! Sari 5"
    assert (side_named(text), told(text)) == ("dark", "Sari 5")
    assert split_round(text, seats(FAMILY), DECK).time_up


@pytest.mark.parametrize("text", ["12 30 0", "12, 30, 0.", "12/30/0", "12\n30\n0", "-12 -30 0"])
def test_figures_alone(text):
    assert figures_only(text) == [12, 30, 0]


@pytest.mark.parametrize(
    "text", ["", "12", "5 +2", "20+7", "12 skip", "4.5 3", "1,000", "Budi 1 2"]
)
def test_anything_else_is_not_figures_alone(text):
    assert figures_only(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *("good one", "haha", "one more?", "Budi is so lucky", "thanks Sari", "👍", "Sari", ""),
        *("Tough one, Budi!", "nice skip", "watch out", "wait 5 minutes", "see you at 5", "ok"),
        *("time for dinner", "who won?", "2 more rounds", "well played Minh", "I'm hungry"),
        *("is Sari out?", "Budi, you have 5 minutes", "Sari is out of luck"),
        *("ok satu lagi", "wkwk Budi curang", "makasih ya", "ayo main lagi", "5 menit lagi"),
        *("một ván nữa", "Minh hên quá", "cảm ơn Sari", "chơi nữa không?", "chờ 5 phút"),
        *("2 min", "Budi 2 min", "Budi 1 sec", "2 hours", "5 giây", "1 detik", "2 times", "7:20"),
        *("không", "khong", "ko", "one", "nothing", "kosong", "stop!", "stop stop", "ba", "ba ơi"),
        *("hai", "hai Budi", "stop Budi", "tôi", "nghỉ thôi", "sudah selesai", "hết rồi", "❤️"),
        *("done", "I'm done", "well done Sari", "brb 5", "high five", "give me 5"),
    ],
)
def test_small_talk_is_not_about_scores(text):
    assert not is_about_scores(text, seats(FAMILY), DECK)


@pytest.mark.parametrize(
    "text",
    [
        *("Budi skp 5", "Bdi 34", "Agus 12", "34", "0", "red 5 wild", "skp", "Budi revrse"),
        *("Sari's out", "Agus out", "Om Agus 21", "Budi one", "dua skip", "12 30 0", "Budi +6"),
        *("time's up", "dark", "hết giờ", "Budi 34 nice", "I have 1", "5 qqq", "red", "Budi 0"),
        *("min 20", "Budi không", "Budi stop", "Budi ko", "Sari is done", "hai lá cấm", "sáu"),
        *("red stop", "ba điểm", "hai ba", "1", "skip", "I won", "skip 2 times", "34 Budi"),
    ],
)
def test_a_try_at_a_hand_is_about_scores(text):
    assert is_about_scores(text, seats(FAMILY), DECK)


@pytest.mark.parametrize(
    "text",
    [
        *("Budi 2 min", "Budi 20 each", "Budi and Minh 20", "Sari; Budi and Minh 20 each"),
        *("Budi 3 cards: 5 7", "Budi 2 cards: 57"),
    ],
)
def test_what_is_not_sure_is_refused(text):
    with pytest.raises(Problem):
        told(text)


def test_a_long_sum_with_a_plus_two_in_it_is_asked_about():
    with pytest.raises(Ambiguous) as question:
        read_part("9+2+5", DECK)
    assert [hand_points(hand, DECK) for hand in question.value.readings] == [16, 34]


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Sang out, Toi 34", None),
        ("sáng; Sang out, Toi 34", "light"),
        ("Sang out, Toi 34, tối", "dark"),
        ("Mặt tối. Sang out, Toi 34", "dark"),
        ("sang out, toi 34, mat sang", "light"),
    ],
)
def test_a_player_may_be_called_like_a_side(text, side):
    parts = split_round(text, seats("Sang, Toi"), editions()["flip-light"]).parts
    assert [(part.seat, part.text) for part in parts] == [(1, "out"), (2, "34")]
    assert side_named(text) == side


def test_a_name_alone_that_may_be_a_side_is_refused_only_in_flip():
    text = "Toi out\nSang\nskip"
    assert told(text, "Sang, Toi") == "Toi out, Sang 20"
    with pytest.raises(Problem, match="name-or-side"):
        split_round(text, seats("Sang, Toi"), editions()["flip-light"])


@pytest.mark.parametrize("piece", ["dan ", "5,", "5 Dan "])
def test_a_text_far_longer_than_any_round_is_refused(piece):
    with pytest.raises(Problem, match="round-too-long"):
        told(piece * (4096 // len(piece)), "Sari, Dan")


def test_a_full_table_can_list_its_cards():
    names = [f"Player{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    text = "\n".join(f"{name} {', '.join(['red 5'] * 8)}" for name in names)
    assert told(text, ", ".join(names)) == ", ".join(f"{name} 40" for name in names)
