"""Our own exports come back with the same winner and statistics."""

from random import Random

import pytest

from scorekeeper.files.exporting import WRITERS, Labels, as_csv
from scorekeeper.files.importing import read_file
from scorekeeper.sheet import Hand, HandKind, Method, Round, Seat, Sheet
from scorekeeper.standings import standings
from scorekeeper.summary import summarise
from tests.repeats import repeats

NAMES = ["Đức", "Total", "Mum & Dad", "Cards dealt", "Score 1", "42"]


def random_sheet(luck, method):
    """It may have teams, late joiners, leavers, rounds sat out, and no end."""
    teams = luck.random() < 0.3
    seats = [
        Seat(id=n, name=name, team=n % 3 + 1 if teams else None) for n, name in enumerate(NAMES, 1)
    ]
    sheet = Sheet(
        edition="no-mercy", method=method, target=luck.choice([0, 300, 2000]), seats=seats[:4]
    )
    for _ in range(luck.randint(1, 8)):
        if len(sheet.seats) < len(seats) and luck.random() < 0.3:
            sheet.seats.append(seats[len(sheet.seats)])
            sheet.seats[-1].start = luck.choice([None, None, 0, 60])
        if luck.random() < 0.15:
            luck.choice(sheet.seats[2:]).left = True
        if len(standings(sheet).playing) < 2:
            break
        kinds = [
            Hand(kind=HandKind.TOTAL, points=luck.randint(0, 90)),
            Hand(kind=HandKind.TOTAL, points=luck.randint(0, 90)),
            Hand(kind=HandKind.CARDS, cards=["skip", "7"]),
            Hand(kind=HandKind.SAT_OUT, points=luck.choice([None, 20])),
            Hand(kind=HandKind.KNOCKED_OUT),
        ]
        hands = {seat: luck.choice(kinds) for seat in standings(sheet).playing}
        if not (time_up := luck.random() < 0.2):
            hands[luck.choice(list(hands))] = Hand(kind=HandKind.OUT)
        sheet.rounds.append(Round(hands=hands, time_up=time_up))
    sheet.ended = luck.random() < 0.4
    return sheet


def again(sheet, kind):
    return read_file(WRITERS[kind](sheet, Labels())).sheet


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("method", Method)
def test_a_game_with_real_cards(kind, method):
    for seed in range(repeats(15 if kind == "xlsx" else 100)):
        sheet = random_sheet(Random(seed), method)
        read = again(sheet, kind)
        assert summarise(read) == summarise(sheet), seed
        assert (read.method, read.target) == (method, sheet.target)


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("champions", [[], [2]], ids=["unfinished", "walkover"])
def test_a_match_in_the_chat(kind, champions):
    hands = {1: Hand(kind=HandKind.OUT), 2: Hand(kind=HandKind.TOTAL, points=46)}
    played = Round(hands=hands, scores={1: 46, 2: 0, 3: 0}, winners=[1], stood_in=[2])
    seats = [Seat(id=n, name=f"P{n}", start=0, left=n == 3) for n in (1, 2, 3)]
    sheet = Sheet(seats=seats, rounds=[played], champions=champions)
    assert summarise(again(sheet, kind)) == summarise(sheet)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_file_with_absences_that_was_imported(kind):
    sheet = read_file(b"Ann,Bob,Cy,Di\n0,40,,5\n30,,0,9\n0,25,15,\n").sheet
    assert summarise(again(sheet, kind)) == summarise(sheet)


def two_rounds():
    hands = {1: Hand(kind=HandKind.OUT), 2: Hand(kind=HandKind.TOTAL, points=46)}
    seats = [Seat(id=1, name="Ann", member=77), Seat(id=2, name="Bob")]
    return as_csv(Sheet(seats=seats, rounds=[Round(hands=hands)] * 2), Labels())


def test_an_export_names_no_account():
    assert b"77" not in two_rounds()


@pytest.mark.parametrize(
    ("old", "new", "totals"),
    [
        (b"2,46,0", b"2,50,0", {"Ann": 96, "Bob": 0}),
        (b"Total,", b"3,0,7\r\nTotal,", {"Ann": 92, "Bob": 7}),
        (b"Round,Ann", b"Round,Anne", {"Anne": 92, "Bob": 0}),
        (b"[out 46]", b"lucky", {"Ann": 92, "Bob": 0}),
        (b"seats", b"chairs", {"Ann": 92, "Bob": 0}),
    ],
)
def test_in_an_edited_export_the_visible_scores_count(old, new, totals):
    sheet = read_file(two_rounds().replace(old, new)).sheet
    assert {line.name: line.total for line in standings(sheet).lines} == totals
