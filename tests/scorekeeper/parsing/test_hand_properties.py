import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.editions import editions
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import is_time_up, read_hand
from scorekeeper.parsing.vocabulary import Kind, vocabulary
from scorekeeper.problems import Problem
from tgbot.texts import Texts

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

EDITIONS = st.sampled_from(list(editions())).map(editions().get)
STYLES = [str, str.upper, str.title, fold, lambda text: unicodedata.normalize("NFD", text)]
SEPARATORS = [",", ", ", "\n", " + ", ";", " dan "]
PIECES = [*"0123456789+-x×,.\n'²", " ", " ", " + ", "10", "r", "w", "red", "wild", "skip", "cấm"]
PIECES += ["đen", "draw", "out", "ko", "time", "xanh", "lá", "points", "\u0301", "\u200b", "\ud800"]


def phrases(edition, kind):
    plain = (each for each in vocabulary().of(edition) if not (each.face and each.color))
    return [e for e in plain if e.kind is kind and e.phrase not in vocabulary().touching]


@st.composite
def written_hands(draw, spaces_only=False):
    edition = draw(EDITIONS)
    names = [(each.phrase, each.face) for each in phrases(edition, Kind.CARD)]
    names += [(key, key) for key in edition.faces if key.isdigit()]
    if spaces_only:
        # These begin longer phrases: `wild +4` and `+4 đen đổi chiều` are one card each.
        names = [each for each in names if not each[0].endswith(("wild", "đen", "discard"))]
    colors = [each.phrase for each in phrases(edition, Kind.COLOR)]
    text, cards = "", []
    for name, face in draw(st.lists(st.sampled_from(names), min_size=1, max_size=8)):
        color, count = draw(st.sampled_from(colors)), draw(st.integers(1, 12))
        card = draw(st.sampled_from([name, f"{color} {name}", f"{name} {color}"]))
        forms = [(card, 1), (f"{count}x {card}", count), (f"{card} x{count}", count)]
        card, count = draw(st.sampled_from(forms))
        separator = " " if spaces_only else draw(st.sampled_from(SEPARATORS))
        text += (separator if text else "") + draw(st.sampled_from(STYLES))(card)
        cards += [face] * count
    return edition, text, tuple(cards)


@seeded
@given(written_hands() | written_hands(spaces_only=True))
def test_a_hand_reads_back_however_it_is_written(hand):
    edition, text, cards = hand
    reading = read_hand(text, edition)
    assert (reading.cards, reading.points) == (cards, edition.points(cards))


@seeded
@given(written_hands(), st.data())
def test_a_strange_word_is_never_dropped(hand, data):
    edition, text, _ = hand
    words = text.split(" ")
    words.insert(data.draw(st.integers(0, len(words))), "qqq")
    with pytest.raises(Problem):
        read_hand(" ".join(words), edition)


@settings(seeded, max_examples=1000)
@given(EDITIONS, st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused_in_words(edition, text):
    try:
        reading = read_hand(text, edition)
    except Problem as problem:
        assert Texts("en", "bot").plain(f"problem-{problem.code}", **problem.values).encode()
    else:
        assert not is_time_up(text)
        assert reading.points >= 0
        assert bool(reading.cards) == (reading.kind == "cards")


@pytest.mark.parametrize("name", editions())
def test_no_spelling_means_two_things_in_one_edition(name):
    for spelling, meanings in vocabulary().meanings.items():
        fitting = {(each.kind, each.face) for each in meanings if each.fits(editions()[name])}
        assert len(fitting) <= 1, spelling


def test_the_word_lists_and_the_editions_name_the_same_things():
    listed = [each for meanings in vocabulary().meanings.values() for each in meanings]
    every = editions().values()
    assert {each.face for each in listed} - {None} == {key for e in every for key in e.faces}
    assert {each.color for each in listed} - {None} == {c for e in every for c in e.colors}
