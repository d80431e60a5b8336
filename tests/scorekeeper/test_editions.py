import re
from collections import Counter

import pytest

from engine.cards import turned_over
from engine.editions import editions
from tgbot.games.presets import presets

# Cards, points, target and method.
DECKS = {
    "classic": (108, 1240, 500, "winner"),
    "indonesia": (110, 1340, 500, "winner"),
    "vietnam": (114, 1540, 0, "minus"),
    "classic-112": (112, 1400, 500, "winner"),
    "flip-light": (112, 1280, 500, "winner"),
    "flip-dark": (112, 1480, 500, "winner"),
    "no-mercy": (168, 2840, 1000, "winner"),
}


def test_editions_come_in_menu_order():
    assert list(editions()) == list(DECKS)


@pytest.mark.parametrize("name", DECKS)
def test_each_deck_adds_up(name):
    edition = editions()[name]
    deck = edition.pack()
    assert (len(deck), edition.points(deck), edition.target, edition.method) == DECKS[name]


@pytest.mark.parametrize("name", presets())
def test_a_rule_set_and_its_edition_describe_the_same_game(name):
    rules = presets()[name]
    edition = editions().get(name, rules.box)
    sides = [(edition, rules.deck())]
    if edition.other_side:
        sides.append((editions()[edition.other_side], turned_over(rules.deck())))
    for side, deck in sides:
        dealt = Counter((card.face, rules.points(card)) for card in deck)
        assert dealt == {(face.key, face.points): face.copies for face in side.faces.values()}
        assert {card.color for card in deck if card.color} == set(side.colors)
    assert (rules.target, rules.scoring) == (edition.target, edition.method)
    assert rules.round_seconds == edition.round_seconds


def test_keys_fit_in_a_button_and_numbers_score_their_face():
    for face in (face for each in editions().values() for face in each.faces.values()):
        assert re.fullmatch(r"[a-z0-9+-]{1,16}", face.key)
        assert face.number == (face.points if face.key.isdigit() else None)


def test_only_vietnam_has_a_clock_and_only_no_mercy_knockouts():
    every = editions().values()
    assert {e.name: e.round_seconds for e in every if e.round_seconds} == {"vietnam": 180}
    assert {e.name: e.knockout for e in every if e.knockout} == {"no-mercy": 250}


def test_a_group_s_values_leave_the_edition_itself_alone():
    edition = editions()["no-mercy"]
    ours = edition.with_values({"skip": 25, "0": 10, "ko": 100})
    assert (ours.points(["skip", "0", "7"]), ours.knockout) == (42, 100)
    assert (edition.points(["skip", "0", "7"]), edition.knockout) == (27, 250)


def test_values_for_what_an_edition_lacks_are_ignored():
    classic = editions()["classic"]
    assert classic.with_values({"blank": 10, "ko": 100}) == classic


def test_the_112_card_pack_has_three_customizable_cards():
    assert editions()["classic-112"].pack().count("custom") == 3
