import unicodedata
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.editions import editions
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import Ambiguous, read_hand
from scorekeeper.parsing.meanings import Kind
from scorekeeper.parsing.round import is_about_scores, read_part, split_round
from scorekeeper.parsing.vocabulary import look_up, vocabulary
from scorekeeper.parsing.word_lists import words
from scorekeeper.problems import Problem
from scorekeeper.sheet import HandKind, Seat, hand_points
from tests.repeats import repeats
from tgbot.texts import Texts

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=repeats(300))

EDITIONS = st.sampled_from(list(editions())).map(editions().get)
STYLES = [str, str.upper, str.title, fold, lambda text: unicodedata.normalize("NFD", text)]
SEPARATORS = [",", ", ", "\n", " + ", ";", " dan "]
PIECES = [*"0123456789+-x×,.\n'²", " ", " ", " + ", "10", "r", "w", "red", "wild", "skip", "cấm"]
PIECES += ["đen", "draw", "out", "ko", "time", "xanh", "lá", "points", "\u0301", "\u200b", "\ud800"]
PIECES += ["two", "dua", "hai", "mươi", "s", "=", "a", "has", "🌈", "🔴", "plus", "pair of", "me"]
NAMES = ["Sari", "Dan", "Lam", "An", "Nguyễn Thị Minh Khai", "42", "🙂"]
SEATS = [Seat(id=n, name=name) for n, name in enumerate(NAMES, 1)]
ROUND_PIECES = [*PIECES, *NAMES, "dan", "lam", "Khai", "Bdi", ";", ":", "round", "'s", *"   "]


@cache
def phrases(name, kind):
    plain = (each for each in vocabulary().of(editions()[name]) if not (each.face and each.color))
    return [e for e in plain if e.kind is kind and e.phrase not in words("touching")]


@cache
def has_one_meaning(phrase):
    return Kind.NUMBER not in {each.kind for each in look_up(fold(phrase), phrase)}


def is_emoji(phrase):
    return unicodedata.category(phrase[0]) in ("So", "Cn")


@st.composite
def written_hands(draw, spaces_only=False):
    edition = draw(EDITIONS)
    names = [(each.phrase, each.face) for each in phrases(edition.name, Kind.CARD)]
    names = [each for each in names if has_one_meaning(each[0])]
    names += [(key, key) for key in edition.faces if key.isdigit()]
    if spaces_only:
        # These begin longer phrases: `wild +4` and `+4 đen đổi chiều` are one card each.
        names = [each for each in names if not each[0].endswith(("đen", "discard"))]
        names = [each for each in names if each[1] != "wild" and not is_emoji(each[0])]
    colors = [each.phrase for each in phrases(edition.name, Kind.COLOR)]
    colors = [each for each in colors if not (spaces_only and is_emoji(each))]
    text, cards = "", []
    for name, face in draw(st.lists(st.sampled_from(names), min_size=1, max_size=8)):
        color, count = draw(st.sampled_from(colors)), draw(st.integers(1, 12))
        card = draw(st.sampled_from([name, f"{color} {name}", f"{name} {color}"]))
        forms = [(card, 1), (f"{count}x {card}", count), (f"{card} x{count}", count)]
        card, count = draw(st.sampled_from(forms))
        separator = " " if spaces_only else draw(st.sampled_from(SEPARATORS))
        text += (separator if text else "") + draw(st.sampled_from(STYLES))(card)
        cards += [face] * count
    return edition, text, cards


@seeded
@given(written_hands() | written_hands(spaces_only=True))
def test_a_hand_reads_back_however_it_is_written(hand):
    edition, text, cards = hand
    assert read_hand(text, edition).cards == cards


@seeded
@given(written_hands(), st.data())
def test_a_strange_word_is_never_dropped(hand, data):
    edition, text, _ = hand
    words = text.split(" ")
    words.insert(data.draw(st.integers(0, len(words))), "qqq")
    with pytest.raises(Problem):
        read_hand(" ".join(words), edition)


@settings(seeded, max_examples=repeats(1000))
@given(EDITIONS, st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused_in_words(edition, text):
    try:
        hand = read_part(text, edition)
    except Ambiguous as question:
        scores = [hand_points(each, edition) for each in question.readings]
        assert 2 <= len(set(scores)) == len(scores) <= 4
    except Problem as problem:
        assert Texts("en", "bot").plain(f"problem-{problem.code}", **problem.values).encode()
    else:
        assert hand_points(hand, edition) >= 0
        assert bool(hand.cards) == (hand.kind is HandKind.CARDS)


@settings(seeded, max_examples=repeats(1000))
@given(EDITIONS, st.text() | st.lists(st.sampled_from(ROUND_PIECES), min_size=4).map(" ".join))
def test_splitting_a_round_loses_no_card(edition, text):
    is_about_scores(text, SEATS, edition)
    try:
        said = split_round(text, SEATS, edition)
    except Problem:
        return
    kept = " ".join(part.text for part in said.parts)
    assert [kept.count(card) for card in ("skip", "wild", "🌈")] == [
        text.count(card) for card in ("skip", "wild", "🌈")
    ]


@pytest.mark.parametrize("name", editions())
def test_a_phrase_with_two_meanings_is_one_that_the_bot_asks_about(name):
    edition = editions()[name]
    for phrase in {each.phrase for each in vocabulary().of(edition)}:
        meanings = look_up(fold(phrase), phrase)
        kinds = {each.kind for each in meanings if each.fits(edition)}
        assert len(kinds) == 1 or kinds == {Kind.CARD, Kind.NUMBER}, phrase


def test_the_word_lists_and_the_editions_name_the_same_things():
    listed = [each for meanings in vocabulary().meanings.values() for each in meanings]
    every = editions().values()
    assert {each.face for each in listed} - {None} == {
        k for e in every for k in e.faces if not k.isdigit()
    }
    assert {each.color for each in listed} - {None} == {c for e in every for c in e.colors}
