import openpyxl
import pytest

from cribtutor.activities.games.entered_results import EnteredResult
from cribtutor.activities.games.game_files import results_file
from cribtutor.activities.games.table import Table
from cribtutor.storage.history import scored_games

TABLE = [("Ann Lee", 3, 1, 26), ("Bob", 2, 1, -26)]


@pytest.fixture
def ranked(command, tmp_path):
    def run(contents, *flags):
        path = tmp_path / "results.csv"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return command("standings", path, *flags)

    return run


def rows(outcome):
    return [tuple(each.values()) for each in outcome.json["standings"]]


def test_a_draw_pairs_players_from_1_and_follows_its_seed(command):
    def drawn(players, seed):
        return command("draw", "--players", players, "--rounds", 9, "--seed", seed, "--json").json

    assert drawn(13, 1) == drawn(13, 1) != drawn(13, 2)
    rounds = drawn(13, 1)["rounds"]
    assert len(rounds) == 9
    for each in rounds:
        seated = [player for pair in each["pairs"] for player in pair]
        assert list(each) == ["pairs", "sits_out"]
        assert sorted([*seated, each["sits_out"]]) == list(range(1, 14))
    assert {each["sits_out"] for each in drawn(10, 1)["rounds"]} == {None}


def test_a_draw_is_printed_by_round_and_table(command):
    lines = command("draw", "--players", 3, "--rounds", 1).out.splitlines()
    assert [line.split()[:2] for line in lines] == [["Round", "1"], ["Table", "1"], ["Sits", "out"]]


@pytest.mark.parametrize(
    ("players", "rounds", "cause"),
    [(10**12, 1, "at most 1000"), (-3, 1, "at least 2"), (4, 10**12, "only 3 rounds")],
)
def test_an_impossible_draw_is_refused(command, players, rounds, cause):
    outcome = command("draw", "--players", players, "--rounds", rounds)
    assert (outcome.status, outcome.out, cause in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee,121,Bob,90\nBob,121,Ann Lee,116",
        'Club night, 14 March 2026\n\nName;Score;Name;Score\n"Ann Lee";121,0;Bob;90\n;;;\n'
        "ANN  LEE;116;bob;121\n",
        "Round 1\n1\tAnn Lee\t121\tBob\t90\nCy\tbye\nRound 2\n1\tBob\t121\tAnn Lee\t116\tclose",
        "Score 2,Player 1,Score 1,Player 2,Winner\n90,Ann Lee,121,Bob,x\n121,Ann Lee,116,Bob,y",
        "Winner,Loser,Winner's score,Loser's score\nAnn Lee,Bob,121,90\nBob,Ann Lee,121,116",
        "Tag,Spieler,Punkte,Gegner\n14.3.26,Ann Lee,121,90,Bob\n14.3.26,Bob,121,116,Ann Lee",
        '"Ann\nLee",121,Bob,90,"two\nlines"\nBob.,121,Ａnn Lee\u200b,116',
        "# typed up\nAnn Lee 121, Bob 90\nBob beat Ann Lee 121-116",
    ],
)
def test_results_are_read_as_people_lay_them_out(ranked, text):
    outcome = ranked(text, "--json")
    assert (rows(outcome), outcome.err) == (TABLE, "")
    assert list(outcome.json["standings"][0]) == ["name", "game_points", "wins", "spread"]


def test_results_are_read_from_every_sheet_of_a_workbook(command, tmp_path):
    book = openpyxl.Workbook()
    book.active.append([None, "Ann Lee", 121.0, "Bob", 90])
    book.create_sheet().append(["Bob", "121", "Ann Lee", 116])
    book.save(path := tmp_path / "results.xlsx")
    assert rows(command("standings", path, "--json")) == TABLE


def test_players_may_be_numbers_and_those_who_are_level_share_a_place(ranked):
    lines = ranked("3,121,4,100\n1,121,2,100").out.splitlines()[1:]
    assert [line.split()[:2] for line in lines] == [["1", "1"], ["1", "3"], ["3", "2"], ["3", "4"]]


def test_history_is_ranked_by_tournament_rules_without_its_unfinished_games(ranked, database):
    for line in ("=Zoë 121, Bob 50", "Bob 61, =Zoë 40", "Bob 121, Cy 110, =Zoë 80"):
        EnteredResult(database, line).save()
    Table(database).peg(0, 2)
    outcome = ranked(results_file(scored_games(database)), "--json")
    assert rows(outcome) == [("Bob", 4, 2, -39), ("=Zoë", 3, 1, 9), ("Cy", 0, 0, -11)]
    assert (outcome.status, "1 unfinished game" in outcome.err) == (0, True)


@pytest.mark.parametrize("line", [1, 2])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ann,121,Bob,", "not name, score"),
        ("Ann,12l,Bob,97", "not name, score"),
        ("Ann,121,Bob,9.5", "not name, score"),
        ("Ann,121,Bob,-4", "below 0"),
        ("Ann,121,Bob,121", "tie"),
        ("Ann,120,Bob,97", "must have 121"),
        ("Ann,124,Bob,97", "stops at 121"),
        ("Ann,121,ann,97", "both sides"),
        ("Ann,97,Bob,121,Bob,24", "two ways"),
        ('Ann,121,Bob,97,"close', "not closed"),
        ("Ann 120 Bob 97", "must have 121"),
        ("Ann,121," + "b" * 3000, "longer than"),
    ],
    ids=lambda value: value[:24],
)
def test_one_bad_row_refuses_the_file_and_is_named(ranked, line, row, cause):
    good = "Cy,121,Di,100\n"
    outcome = ranked(good * (line - 1) + row + "\n" + good)
    assert (outcome.status, outcome.out) == (2, "")
    assert f"Line {line}: " in outcome.err
    assert cause in outcome.err


def test_a_file_without_results_is_refused(ranked):
    outcome = ranked("Name,Score,Name,Score\n")
    assert (outcome.status, "no finished games" in outcome.err) == (2, True)
