import pytest

from engine import match
from engine.rules import Rules, Scoring


def test_the_deal_passes_left_over_those_who_have_gone():
    assert match.next_dealer("ABCD", present="ACD", last="A") == "C"
    assert match.next_dealer("ABCD", present="BC", last="D") == "B"


@pytest.mark.parametrize(
    ("scoring", "totals", "start"),
    [
        (Scoring.WINNER, {"A": 40, "B": 10}, 0),
        (Scoring.LOWEST, {"A": 40, "B": 10}, 40),
        (Scoring.MINUS, {"A": -40, "B": -10}, -40),
    ],
)
def test_coming_late_wins_nothing(scoring, totals, start):
    assert match.totals_for_deal(Rules(scoring=scoring), "ABC", totals) == totals | {"C": start}


def test_partners_are_dealt_in_level():
    totals = match.totals_for_deal(Rules(partners=True), "ABCD", {"A": 9, "B": 5, "C": 30, "D": 5})
    assert totals == {"A": 30, "B": 5, "C": 30, "D": 5}


def test_a_match_ends_at_the_target_or_with_one_player_left():
    rules = Rules(scoring=Scoring.LOWEST, target=100)
    assert not match.is_over(rules, {"A": 99, "B": 3}, players=2)
    assert match.is_over(rules, {"A": 100, "B": 3}, players=2)
    assert match.is_over(rules, {"B": 3}, players=1)
    assert match.winners(rules, {"A": 100, "B": 3, "C": 3}) == ("B", "C")
