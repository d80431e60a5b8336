"""Hands as families type and dictate them in a chat. The cases here are model-written."""

import json
from pathlib import Path

import pytest

from engine.editions import editions
from scorekeeper.parsing.hand import read_hand
from scorekeeper.parsing.round import Ambiguous, read_part
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, hand_points
from tgbot.games.presets import presets
from tgbot.phrases import cards
from tgbot.texts import Texts, languages

CASES = Path(__file__).parents[2] / "cases" / "everyday" / "hands.json"

SURE = {
    "classic": {
        "+4 wild": 50,
        "+4 wild +4 wild": 100,
        "draw four wild": 50,
        "wild card draw 4": 50,
        "9 4 skip": 33,
        "5 skip": 25,
        "5 +2 wild": 75,
        "red 2 skip": 22,
        "skip 3": 23,
        "2, skip": 22,
        "a skip, a reverse and two wilds": 140,
        "I've got a red five and the wild card": 55,
        "just a 7 left": 7,
        "two draw twos": 40,
        "2 +2s": 40,
        "three 5's and a nine": 24,
        "two red sevens": 14,
        "2 reverses 3 sixes": 58,
        "two wild cards": 100,
        "two skip cards": 40,
        "a pair of eights": 16,
        "double skip": 40,
        "um, a blue two, then a plus four": 52,
        "red five plus two": 25,
        "twelve": 12,
        "my cards are 5 and 7": 12,
        "none": 0,
        "forty-two points": 42,
        "a hundred and twenty five": 125,
        "two hundred six": 206,
        "total is 45": 45,
        "45 in all": 45,
        "+28": 28,
        "+10": 10,
        "plus 28": 28,
        "5+7": 12,
        "20+20+2": 42,
        "50 + 20 + 4": 74,
        "12+7": 19,
        "20, 20, 7": 47,
        "2x20 + 7": 47,
        "20x2+7": 47,
        "twenty plus twenty plus seven": 47,
        "skip+wild": 70,
        "2 skip = 40": 40,
        "2 skip total 22": 22,
        "5, +2, Wild → 5 + 20 + 50 = 75": 75,
        "🔴5🔵7": 12,
        "🚫🔄🌈": 90,
        "🚫 skip": 20,
        "5 🌈": 55,
        "❤️ 5, 💙 ➕2️⃣": 25,
        "34 😭": 34,
        "🔴 Red 2, 2, Skip": 24,
        "🌈 Wild 🔴 Red 2 🔴 Red Skip 🌈 Wild +4": 122,
        "🔴 M 5, 🟢 XL 7, 🔵 B Skip": 32,
    },
    "indonesia": {
        "ganti warna +4": 50,
        "plus empat ganti warna": 50,
        "ganti warna draw 4": 50,
        "ganti warna, +4": 100,
        "dua kartu skip": 40,
        "2 buah reverse sama 1 lembar wild": 90,
        "skip 2 biji": 40,
        "skip dua kali": 40,
        "kartu 5 kartu skip": 25,
        "angka 2 sama angka 7": 9,
        "sisa lima merah sama skip aja": 25,
        "dua merah lima biru": 7,
        "warna hijau 3 terus puter balik": 23,
        "tinggal kartu kosong doang": 50,
        "sepasang tujuh": 14,
        "9 lá trắng": 59,
        "dua belas": 12,
        "empat puluh dua": 42,
        "duapuluh lima poin": 25,
        "seratus dua puluh": 120,
        "totalnya 45 ya": 45,
        "dua puluh tambah tujuh": 27,
    },
    "vietnam": {
        "đổi màu +4": 50,
        "cộng bốn đổi màu": 50,
        "hai lá cấm và một lá đổi màu": 90,
        "2 con 7": 14,
        "2 lá cấm, 5 đỏ": 45,
        "2 lá: 5, cấm": 25,
        "2 con 7 và 1 con 5": 19,
        "con 2 con 7": 9,
        "2 lá số 5": 10,
        "2 lá cộng 2": 40,
        "cấm 2 lá": 40,
        "đôi 8": 16,
        "còn lá 5 màu đỏ với lá cấm thôi": 25,
        "sau do, chin vang": 15,
        "bảy xanh lá, không đỏ": 7,
        "năm đỏ tám lam": 13,
        "mười hai": 12,
        "mười lăm": 15,
        "hai mươi mốt": 21,
        "ba mươi tư điểm": 34,
        "hai lăm": 25,
        "hai muoi lam": 25,
        "âm bốn chục": 40,
        "một trăm hai": 120,
        "một trăm linh hai": 102,
        "hai trăm ba mươi sáu": 236,
        "tổng cộng 45": 45,
    },
    "flip-light": {"+2 wild": 50, "0": 0, "two flips": 40},
    "no-mercy": {
        "two +4s": 40,
        "+10": 50,
        "+6 wild reverse +4": 100,
        "got knocked out": 250,
        "đã bị loại": 250,
    },
}

# The points of each reading, likeliest first.
ASKED = {
    "classic": {
        "2 skip": [40, 22],
        "dua skip": [40, 22],
        "hai cấm": [40, 22],
        "one reverse one wild": [70, 72, 71],
        "red 5, 2 skip": [45, 27],
        "2 red skip": [40, 22],
        "5 đỏ 2 cấm": [45, 27],
        "1 +4": [50, 51],
        "skip dua": [22, 40],
        "skip 2, wild 1": [73, 90, 72, 91],
        "one red five": [5, 6],
        "5+2": [7, 25],
        "5+4": [9, 55],
        "five plus two": [7, 25],
        "draw to": [20, 2],
        "two 5": [10, 7],
        "sisa 2 kartu 5 dan 7": [17, 12],
        "5 7 kartu skip": [145, 32],
        "một cộng bốn": [51, 50, 5],
        "wild 4": [50, 54],
        "dua lima": [7, 25],
        "hai lam": [25, 2],
        "skip wild = 60": [70, 60],
        "1 skip, 2 reverse, 1 wild, 2 +2, 1 +4": [200, 167],
    },
    "indonesia": {"kosong": [50, 0], "2 lá trắng": [100, 52]},
    "vietnam": {"Reverse +4": [50, 70], "+6 đổi chiều": [50, 70]},
}

REFUSED = [
    "3 cards",
    "one card left",
    "sisa 2 kartu",
    "còn 2 lá",
    "skips",
    "2 đôi 5",
    "one pair of fives",
    "skip+6",
    "3 plus 5",
    "5 ada 2",
    "one twenty",
    "12 30",
    "not out",
    "belum habis",
    "chưa hết bài",
    "không thắng",
    "won 43",
    "5, me 7",
    "5 🦄",
    "skip for",
    "5, wait, 7",
    "🔴 R",
    "a",
]

OUT = ["is out", "I'm out!", "went out first", "no cards left", "won 🎉", "out, 0 points"]
OUT += ["udah abis", "kartunya sudah habis", "yang menang", "về nhất", "đã hết bài rồi", "ve nhat"]


def each_of(table):
    return [(name, *case) for name, cases in table.items() for case in cases.items()]


def scores(text, name, read=read_part):
    deck = editions()[name]
    try:
        return [hand_points(read(text, deck), deck)]
    except Ambiguous as question:
        return [hand_points(hand, deck) for hand in question.readings]


def refusal(text, language="en"):
    with pytest.raises(Problem) as raised:
        read_part(text, editions()["classic"], language)
    return raised.value


@pytest.mark.parametrize("read", [read_part, read_hand])
@pytest.mark.parametrize("case", json.loads(CASES.read_text("utf-8")), ids=lambda c: c["text"])
def test_the_sample_hands_score_their_points_or_offer_them_first(case, read):
    first, *others = scores(case["text"], case["edition"], read)
    assert first == case["points"]
    assert case.get("may_ask") or not others


@pytest.mark.parametrize(("name", "text", "points"), each_of(SURE))
def test_everyday_words_are_read_without_a_question(name, text, points):
    assert scores(text, name) == [points]


@pytest.mark.parametrize(("name", "text", "points"), each_of(ASKED))
def test_a_hand_with_several_readings_is_asked_about(name, text, points):
    assert scores(text, name) == points


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("name", "text", "points"), each_of(ASKED))
def test_each_reading_is_named_in_words_that_can_be_sent_back(name, text, points, language):
    with pytest.raises(Ambiguous) as raised:
        read_part(text, editions()[name], language)
    named = raised.value.values["readings"]
    assert named in Texts(language, "").plain("problem-hand-ambiguous", **raised.value.values)
    assert [scores(each.strip("“”"), name) for each in named.split(" · ")] == [[p] for p in points]


@pytest.mark.parametrize("text", REFUSED)
def test_what_may_hide_a_card_is_refused(text):
    assert not isinstance(refusal(text), Ambiguous)


@pytest.mark.parametrize("text", OUT)
def test_going_out_in_everyday_words(text):
    assert read_part(text, editions()["classic"]) == Hand(kind=HandKind.OUT)


@pytest.mark.parametrize(
    ("text", "points"),
    [("is sitting out", None), ("gak ikut main", None), ("vắng", None), ("sat out = 20", 20)],
)
def test_sitting_out_in_everyday_words(text, points):
    assert read_part(text, editions()["classic"]) == Hand(kind=HandKind.SAT_OUT, points=points)


@pytest.mark.parametrize(
    ("text", "language", "suggestion"),
    [
        ("skpi", "en", "skip"),
        ("skpi", "id", "skip"),
        ("skpi", "vi", None),
        ("doi mua", "vi", "đổi màu"),
        ("doi mua", "en", None),
        ("5 merha", "id", "merah"),
        ("5 v", "vi", None),
        ("5 sofa", "en", None),
    ],
)
def test_only_a_close_word_of_the_chat_s_language_is_suggested(text, language, suggestion):
    assert refusal(text, language).values.get("suggestion") == suggestion


@pytest.mark.parametrize("language", languages())
def test_a_game_s_labels_read_back(language):
    texts = Texts(language, "")
    for name, rules in presets().items():
        deck = editions().get(name, rules.box)
        for card in set(rules.deck()):
            assert read_hand(cards.name(texts, card), deck).cards == [card.face]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", editions())
def test_a_sheet_s_card_names_read_back(name, language):
    deck, texts = editions()[name], Texts(language, "")
    for key in deck.faces:
        message = f"card-{key.replace('+', '-')}"
        assert read_part(texts.plain(message) if texts.has(message) else key, deck).cards == [key]
