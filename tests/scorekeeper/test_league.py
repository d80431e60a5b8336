import pytest
from openskill.models import PlackettLuce
from pydantic import TypeAdapter

from scorekeeper.league.games import Entrant, PastGame, identify
from scorekeeper.league.leaderboard import latest_ratings, leaderboard, percent
from scorekeeper.league.ratings import Ratings
from scorekeeper.summary import Summary, summarise
from tests.sheets import sheet_of

A_B_C = "A out; B 60; C 100"  # under `lowest`, it ends the game in that order


def game(sheet, computers=(), **more):
    summary = summarise(sheet)
    entrants = [Entrant(each, computer=each.name in computers) for each in summary.players]
    return PastGame(0, 0, entrants, summary.over, **{"real_cards": True} | more)


def league(*games):
    identify(games)
    Ratings().add(games)
    return games


def ratings(*games, real_cards=True):
    return {each.name: each.rating for each in latest_ratings(league(*games), real_cards)}


def test_streaks_and_a_claimed_name_across_sheets():
    first = sheet_of("winner", "A out; B 20; C 30", "A out; B 40; C 30")
    second = sheet_of("winner", "á out; B 100", names="á B")
    second.seats[0].member = 7
    best, runner_up, _ = leaderboard(league(game(first), game(second)))
    assert (best.games_won, best.game_streak, best.round_streak, best.best_round) == (2, 2, 2, 100)
    assert runner_up.average_hand == pytest.approx(160 / 3)


def test_a_person_is_not_credited_with_a_computer_of_the_same_name():
    sheet = sheet_of("winner", "A out; B 100", names="A B")
    sheet.seats[0].name, sheet.seats[1].name, sheet.seats[1].member = "🤖 Gigi", "Minh", 8
    own = sheet_of("winner", "B out; Gigi 100", names="Gigi B")
    own.seats[0].member = 7
    players = leaderboard(league(game(sheet, ["🤖 Gigi"]), game(own)))
    assert [(each.games, each.games_won) for each in players if each.who == 7] == [(1, 0)]


def test_ratings_are_openskills_own():
    model = PlackettLuce(mu=1000, sigma=150, beta=200, tau=3)
    a, b, c = model.rate([[model.rating()] for _ in range(3)], ranks=[1, 2, 3])
    c, a = model.rate([c, a], ranks=[1, 2])
    found = ratings(
        game(sheet_of("lowest", A_B_C)), game(sheet_of("lowest", "C out; A 100", names="A C"))
    )
    assert found == {"A": round(a[0].mu), "B": round(b[0].mu), "C": round(c[0].mu)}


def test_a_games_changes_add_up_to_the_rating():
    games = league(*(game(sheet_of("lowest", A_B_C)) for _ in range(9)))
    assert all(each.rating == 1000 + each.change for each in latest_ratings(games, True))


def test_someone_who_leaves_in_the_lead_comes_last():
    sheet = sheet_of("winner", "A out; B 45; C 45", "B out; C 30; A 0", ended=True)
    sheet.seats[0].left = True
    found = ratings(game(sheet))
    assert found["A"] < 1000 < found["B"]
    assert found["A"] < found["C"]


@pytest.mark.parametrize(
    "unrated",
    [
        game(sheet_of("lowest", "A out; B 5; C 9")),
        game(sheet_of("lowest", A_B_C), computers=["C"]),
        game(sheet_of("lowest", A_B_C), with_friends=True),
    ],
    ids=["unfinished", "with a computer", "with no group"],
)
def test_what_is_not_rated(unrated):
    assert ratings(unrated) == {}


def test_real_cards_are_rated_apart():
    real = game(sheet_of("lowest", A_B_C))
    dealt = game(sheet_of("lowest", "C out; B 60; A 100"), real_cards=False)
    assert ratings(real, dealt)["A"] == ratings(real, dealt, real_cards=False)["C"] > 1000


def test_a_larger_team_is_no_favourite_and_partners_are_no_rivals():
    sheet = sheet_of("winner", "A out; B 20; C 100")
    sheet.seats[0].team = sheet.seats[1].team = 1
    games = league(game(sheet))
    a, b, c = (each.change for each in games[0].entrants)
    assert a == b == -c > 20
    first, *_ = leaderboard(games)
    assert (first.ahead_of, first.behind) == ({"c": 1}, {})


def test_head_to_head_counts_finished_games_and_ties_apart():
    played = [A_B_C, A_B_C, "B out; A 100; C 100", "C out; A 5; B 5"]
    a, *_ = leaderboard(league(*(game(sheet_of("lowest", each)) for each in played)))
    assert (a.name, a.games, a.ahead_of, a.behind) == ("A", 3, {"b": 2, "c": 2}, {"b": 1})
    assert a.level_with == {"c": 1}


@pytest.mark.parametrize(
    ("won", "games", "expected"),
    [(0, 0, 0), (0, 3, 0), (1, 8, 13), (2, 3, 67), (1, 500, 1), (499, 500, 99), (4, 4, 100)],
)
def test_percentages(won, games, expected):
    assert percent(won, games) == expected


def test_a_summary_without_ranks_gets_them_from_its_order():
    results = [(True, 90), (False, 90), (False, 40), (False, 40), (False, 0)]
    players = [{"name": "", "member": None, "won": won, "total": n} for won, n in results]
    summary = TypeAdapter(Summary).validate_python({"rounds": 1, "over": True, "players": players})
    assert [each.rank for each in summary.players] == [1, 2, 3, 3, 4]


def test_names_that_differ_only_by_accents_at_one_table_are_two_people():
    def won_by(seat):
        sheet = sheet_of("winner", "A out; B 100", names="A B")
        sheet.seats[seat].name, sheet.seats[1 - seat].name = "Hùng", "Hưng"
        return game(sheet)

    players = leaderboard(league(won_by(0), won_by(1), won_by(0)))
    assert [(each.name, each.games_won, each.games) for each in players] == [
        ("Hùng", 2, 3),
        ("Hưng", 1, 3),
    ]


def test_all_who_leave_share_last_place_and_lose_rating():
    sheet = sheet_of("winner", "A out; B 45; C 45", ended=True)
    sheet.seats[0].left = sheet.seats[1].left = True
    found = ratings(game(sheet))
    assert found["A"] == found["B"] < 1000 < found["C"]


def test_a_partner_who_leaves_does_not_share_the_win_and_a_winner_who_leaves_keeps_it():
    sheet = sheet_of("winner", "A out; B 5; C 5", "A out; C 100")
    sheet.seats[0].team = sheet.seats[1].team = 1
    sheet.seats[0].left = sheet.seats[1].left = True
    players = summarise(sheet).players
    assert [(each.name, each.won) for each in players] == [("A", True), ("C", False), ("B", False)]
