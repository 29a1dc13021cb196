import csv
from datetime import date, datetime, timedelta

import pytest

from cribtutor.activities.games.entered_results import EnteredResult
from cribtutor.activities.games.game_files import import_games, record_file, results_file
from cribtutor.activities.games.rivalries import (
    Period,
    longest_streak,
    present_streak,
    running_lead,
)
from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.storage import settings
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import Meeting, Rivalry, head_to_head, past_games, scored_games
from cribtutor.storage.people import People


def enter(database, *lines):
    for line in lines:
        (result := EnteredResult(database, line)).save()
    return result


def test_a_result_is_an_ordinary_game_that_exports_and_comes_back(database, tmp_path):
    saved = enter(database, "2020-03-14 Ann 0, Bob 121, Cy 95").saved
    (before,) = past_games(database)
    assert (before.when, before.summary.scores) == ("2020-03-14 12:00", (0, 121, 95))
    (tmp_path / "game.crib").write_bytes(record_file(saved))
    saved.delete()
    for _ in range(2):
        import_games(database, tmp_path / "game.crib")
    assert [(g.started, g.summary) for g in past_games(database)] == [
        (before.started, before.summary)
    ]


def test_a_result_of_today_is_saved_as_of_now(database):
    before = datetime.now().astimezone()
    assert before <= enter(database, "Ann 121 Bob 95").saved.started <= datetime.now().astimezone()


def test_the_reading_tells_of_a_skunk_a_short_game_and_a_new_person(database):
    People(database).add("Ann")
    assert EnteredResult(database, "14 March 2020 ann 30 Bbo 61").reading == (
        "Read as Ann 30, Bbo 61, on Saturday, March 14, 2020. Bbo won by a skunk. "
        "The game was to 61. “Bbo” is a new person."
    )


def test_taking_back_removes_only_the_people_that_it_brought(database):
    People(database).add("Ann")
    before = People(database).names
    enter(database, "Ann 121 Bbo 95").take_back()
    assert (People(database).names, past_games(database)) == (before, [])


def test_each_game_earns_points_by_its_own_skunk_rule(database):
    for skunks in (Skunks.ON, Skunks.CLUB, Skunks.OFF):
        settings.AGREEMENT.set(database, Agreement(skunks=skunks))
        enter(database, "yesterday Ann 121 Bob 90", "yesterday Ann 91 Bob 121")
    assert [each.game_points for each in reversed(scored_games(database))] == [2, 1, 3, 2, 1, 1]


def test_game_points_do_not_depend_on_the_games_before(database):
    table = Table(database)
    table.start(Agreement(("Ann", "Bob"), target=61, match=7))
    for _ in range(3):
        for _ in range(3):
            table.peg(0, 24)
        table.next_game()
    SavedGame.load(database, past_games(database)[1].id).delete()
    assert head_to_head(database)[0].game_points == (4, 0)


def test_a_rivalry_is_listed_once_however_they_sat(database):
    scores = ("Bob 121 Ann 60", "Ann 121 Bob 100", "Bob 110 Ann 121", "Ann 121 Bob 120")
    enter(database, *(f"2020-03-14 {each}" for each in scores), "2020-03-15 Bob 121 Ann 111")
    (rivalry,) = head_to_head(database)
    assert rivalry == Rivalry("Ann", "Bob", 3, 2, 0, 1)
    assert (rivalry.game_points, rivalry.spread) == ((3, 4), -38)
    assert (present_streak(rivalry), longest_streak(rivalry)) == (("Bob", 1), ("Ann", 3))
    assert [lead for _, lead in running_lead(rivalry)] == [0, -3, -2, -1, 0, -1]
    assert head_to_head(database, date(2020, 3, 15)) == [Rivalry("Bob", "Ann", 1, 0, 0, 0)]


def test_partners_are_one_side_and_three_players_are_three_rivalries(database):
    enter(database, "Ann & Cy 121, Bob & Di 100", "Di & Bob 99, Cy & Ann 121", "A 61, B 50, C 40")
    assert [(each.side, each.rivals, each.spread) for each in head_to_head(database)] == [
        ("Ann & Cy", "Bob & Di", 43),
        ("A", "B, C", 11),
        ("B", "A, C", -11),
        ("C", "A, B", -21),
    ]


def test_a_long_rivalry_is_thinned_but_keeps_its_ends():
    start = datetime(2020, 1, 1, 12).astimezone()
    meetings = tuple(Meeting(start + timedelta(n), "Ann", False, 1, 5) for n in range(1001))
    leads = [lead for _, lead in running_lead(Rivalry("Ann", "Bob", 1001, 0, 0, 0, meetings))]
    assert (leads[0], leads[-1], len(leads) <= 401) == (0, 1001, True)


@pytest.mark.parametrize(
    ("period", "first"),
    [
        (Period.ALL_TIME, None),
        (Period.THIS_YEAR, date(2026, 1, 1)),
        (Period.LAST_30_DAYS, date(2026, 3, 1)),
        (Period.LAST_7_DAYS, date(2026, 3, 24)),
    ],
)
def test_periods(period, first):
    assert period.first_day(date(2026, 3, 30)) == first


def test_the_results_file_ends_with_game_points_spread_and_target(database):
    enter(database, "yesterday Ann 70, Bob 121, Cy 88")
    table = Table(database)
    table.start(Agreement(target=61))
    table.peg(0, 2)
    lines = csv.reader(results_file(scored_games(database)).decode("utf-8-sig").splitlines())
    assert [line[8:] for line in lines] == [
        ["Result", "Game points 1", "Game points 2", "Game points 3", "Spread", "Target"],
        ["unfinished", "", "", "", "", "61"],
        ["skunk", "0", "2", "0", "33", "121"],
    ]
