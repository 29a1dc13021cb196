import pytest

from cribtutor.activities.games.game_files import import_games, record_file
from cribtutor.activities.games.table import Table
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK, labels
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games, past_matches
from cribtutor.storage.people import People
from tests.versus import CODE, play_on

HEAD = "players: Ann, Bo\ndealer: Ann\nmatch: 3\n"
WON = "deal\npeg Ann: 121\n"


@pytest.fixture
def imported(database, tmp_path):
    def run(data):
        (tmp_path / "games.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
        return import_games(database, tmp_path / "games.txt")

    return run


def test_a_game_of_a_match_comes_back_into_its_match_at_its_time(database, imported):
    table = Table(database)
    table.start(Agreement(("Ann", "Bo"), match=7, target=61))
    for _ in range(3):
        for _ in range(3):
            table.peg(0, 24)
        table.next_game()
    before = [(game.started, game.summary) for game in past_games(database)]
    middle = SavedGame.load(database, past_games(database)[1].id)
    record = record_file(middle)
    middle.delete()
    imported(record)
    assert [(game.started, game.summary) for game in past_games(database)] == before
    assert [match.games for match in past_matches(database)] == [3]
    People(database).rename(People(database).called("Ann"), "Anne")
    imported(record)
    assert (len(past_games(database)), People(database).called("Ann")) == (3, None)


@pytest.mark.parametrize("first", ["deal\npeg Bo: 4\n", WON, ""])
def test_every_game_of_a_file_is_imported(imported, first):
    games = imported(f"{HEAD}{first}\nplayers: Cy, Di\ndealer: Di\ndeal\npeg Di: 7\n")
    assert [game.journal.game.agreement.names for game in games] == [("Ann", "Bo"), ("Cy", "Di")]
    assert games[1].journal.game.ledger.scores == (0, 7)


def test_games_that_follow_on_in_a_file_are_one_match(database, imported):
    head = f"date: 2020-01-01\nmuggins: yes\n{HEAD}".replace("match: 3", "match: 7")
    imported(f"{head}{WON}{head}standing: 3, 0\n{WON}")
    assert [(m.games, m.summary.standing) for m in past_matches(database)] == [(2, (6, 0))]


def test_a_fault_in_a_later_game_is_named_by_its_line_and_nothing_is_imported(database, imported):
    with pytest.raises(CribbageError, match="Line 10: “Cy” is not one of the players"):
        imported(f"{HEAD}{WON}{HEAD}deal\npeg Cy: 2\n")
    assert past_games(database) == []


def test_the_computer_goes_on_from_hands_that_are_not_its_shuffle_s(imported):
    starter = Versus.start(imported(HEAD)[0].database, Level.CLUB, shuffle=CODE)
    play_on(starter)
    held = [starter.game.round.starter, *(c for c in DECK if c != starter.game.round.starter)][:12]
    dealt = f"dealt: {labels(held[:6])} / {labels(held[6:])}"
    (saved,) = imported(f"{HEAD}computer: club\nshuffle: {CODE}\ndeal\n{dealt}\n")
    versus = Versus.resumed(saved)
    play_on(versus)
    assert versus.game.round.starter not in held


@pytest.mark.parametrize("when", ["1965-06-01", "1965-06-01 19:30", "3500-06-01"])
def test_a_record_of_a_far_year_keeps_its_date(database, imported, when):
    [saved] = imported(f"date: {when}\n{HEAD}{WON}")
    assert past_games(database)[0].when.startswith(when)
    assert [game.id for game in imported(record_file(saved))] == [saved.id]
