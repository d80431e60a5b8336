"""Rounds and lists of names, as people type them."""

import pytest

from scorekeeper.parsing.round import split_round
from scorekeeper.problems import Problem
from scorekeeper.seating import could_be_one_name, split_names
from scorekeeper.sheet import Seat, Sheet


def parts(text, names="Sari Budi Minh"):
    sheet = Sheet(seats=[Seat(id=n, name=name) for n, name in enumerate(names.split(), 1)])
    said = split_round(text, sheet.seats, sheet.deck())
    return [(sheet.seat(part.seat).name if part.seat else None, part.text) for part in said.parts]


@pytest.mark.parametrize(
    "text",
    [
        "Sari out Budi r5 +2 Minh 34",
        "Sari out. Budi r5 +2. Minh 34",
        "Sari out / Budi r5 +2 / Minh 34",
        "Sari out|Budi r5 +2|Minh 34",
        "Sari out, Budi r5 +2 and Minh 34",
        "- Sari out\n- Budi r5 +2\n• Minh → 34",
        "1. Sari out\n2. Budi r5 +2\n3) Minh 34",
        "@Sari out @Budi r5 +2, @Minh 34",
        "out: Sari; r5 +2 Budi, 34 Minh",
        "Sari's out, Budi r5 +2 dan Minh 34",
        "Sari - out - Budi: r5 +2 - Minh = 34",
        "out Sari r5 +2 for Budi 34 Minh",
        "Sari:\nout\nBudi:\nr5 +2\nMinh:\n34",
    ],
)
def test_a_round_needs_no_semicolons(text):
    assert parts(text) == [("Sari", "out"), ("Budi", "r5 +2"), ("Minh", "34")]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Sari 5 lam 7; Lam 3", [("Sari", "5 lam 7"), ("Lam", "3")]),
        ("Sari xanh lá 5", [("Sari", "xanh lá 5")]),
        ("Sari đổi màu 5", [("Sari", "đổi màu 5")]),
        ("Sari bị loại", [("Sari", "bị loại")]),
        ("Sari 5\n7. Mau 3", [("Sari", "5, 7"), ("Mau", "3")]),
        ("Aunt Sari 34", [(None, "34")]),
        ("Sari 3, 5, 7 Mau", [("Sari", "3, 5, 7 Mau")]),
    ],
)
def test_nothing_is_given_to_a_player_on_a_guess(text, read):
    assert parts(text, "Sari Lam La Mau") == read


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sari, Ann Marie and Budi", ["Sari", "Ann Marie", "Budi"]),
        ("Sari, Budi, and Minh.", ["Sari", "Budi", "Minh"]),
        ("Sari Dan dan Budi", ["Sari", "Dan", "Budi"]),
        ("Lan và Minh", ["Lan", "Minh"]),
        ("Lan, ba va me", ["Lan", "ba", "me"]),
        ("Sari Budi Grandma", ["Sari", "Budi", "Grandma"]),
        ("Sari / Ann Marie", ["Sari", "Ann Marie"]),
        ("dan sari budi", ["dan", "sari", "budi"]),
        ("sari sama budi", ["sari", "budi"]),
        ("lan an minh", ["lan", "an", "minh"]),
        ("sari, dan", ["sari", "dan"]),
        ("sari dan budi", ["sari", "budi"]),
        ("sari, uncle dan", ["sari", "uncle dan"]),
        ("Sari, Mum & Dad", ["Sari", "Mum & Dad"]),
        ("1. Sari\n2. Ann Marie", ["Sari", "Ann Marie"]),
    ],
)
def test_a_list_of_names(text, names):
    assert split_names(text, spaces_too=True) == names


@pytest.mark.parametrize("text", ["Om Agus", "Nguyễn Thị Minh Khai", "Sari Budi Dan", "Mum & Dad"])
def test_a_few_words_could_be_one_name(text):
    assert could_be_one_name(text)


@pytest.mark.parametrize("text", ["", "Sari", "Sari, Budi", "Lan và Minh", "A\nB", "A B C D E"])
def test_a_list_or_a_single_word_needs_no_question(text):
    assert not could_be_one_name(text)


def test_more_hands_than_any_table_has_are_refused():
    with pytest.raises(Problem, match="too-many-players"):
        parts("Sari 5 " * 50)
