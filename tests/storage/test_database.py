import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from cribtutor.activities.games.table import Table
from cribtutor.storage import schema
from cribtutor.storage.files import DATABASE
from cribtutor.storage.history import past_games
from cribtutor.storage.recovery import open_database, snapshot
from tests.saved_data import peg_and_close, scores_on_disk

SCORER = """
from cribtutor.activities.games.table import Table
from cribtutor.storage.files import data_folder
from cribtutor.storage.recovery import open_database

table = Table(open_database(data_folder()))
while True:
    if table.game.over:
        table.next_game()
    table.peg(0, 1)
    print("pegged", flush=True)
"""


def test_killing_the_process_loses_nothing_that_was_acknowledged(home):
    rng, saved = Random(1), 0
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", SCORER], stdout=subprocess.PIPE) as scorer:
            first = scorer.stdout.readline()
            time.sleep(rng.random() * 0.12)
            scorer.kill()
            acknowledged = saved + (first + scorer.stdout.read()).count(b"pegged")
        saved = sum(scores[0] for scores in scores_on_disk(home))
        assert first
        assert saved - acknowledged in (0, 1)


def test_a_newer_file_is_refused_untouched(home, command):
    peg_and_close(home, 7)
    with closing(sqlite3.connect(home / DATABASE)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = (home / DATABASE).read_bytes()
    with closing(open_database(home)) as database:
        Table(database).peg(0, 2)
        assert "newer Cribtutor" in database.problem
    assert command("games").status == 2
    assert (home / DATABASE).read_bytes() == before


def test_a_failed_migration_changes_nothing(home, monkeypatch):
    peg_and_close(home, 7)
    before = (home / DATABASE).read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE games", "OOPS")))
    with closing(sqlite3.connect(home / DATABASE)) as connection, pytest.raises(sqlite3.Error):
        schema.migrate(connection)
    assert (home / DATABASE).read_bytes() == before


@pytest.mark.parametrize(
    ("fail", "mend", "words"),
    [
        ("max_page_count = 1", "max_page_count = 9999", "disk is full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_on_a_failing_disk_the_game_goes_on_and_is_saved_later(home, database, fail, mend, words):
    table = Table(database)
    table.peg(1, 5)
    disk = database._disk
    disk.execute("VACUUM")
    disk.execute(f"PRAGMA {fail}")
    for _ in range(119):
        table.peg(0, 1)
    for _ in range(114):
        table.peg(1, 1)
    assert words in database.problem
    assert past_games(database)[0].summary.scores == (119, 119)
    assert scores_on_disk(home) != [(119, 119)]
    disk.execute(f"PRAGMA {mend}")
    table.peg(0, 1)
    assert (database.problem, scores_on_disk(home)) == ("", [(120, 119)])


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with closing(open_database(tmp_path / "file" / "home")) as database:
        table = Table(database)
        table.peg(0, 2)
        assert database.problem.startswith("Nothing is being saved")
        assert table.game.ledger.scores == (2, 0)


def test_two_copies_cannot_spoil_each_others_game(home, database):
    first = Table(database)
    first.peg(0, 10)
    with closing(open_database(home)) as other:
        second = Table(other)
        first.peg(0, 1)
        second.peg(1, 2)
        assert "another window" in second.notice
        first.peg(0, 1)
        second.peg(1, 2)
    assert sorted(scores_on_disk(home)) == [(10, 4), (12, 0)]


def test_listing_games_creates_nothing(home, command):
    assert command("games", "--json").json == {"games": []}
    assert not home.exists()


@pytest.mark.parametrize("then", ["flush", "back_up", "close", "read", "write"])
def test_a_write_that_waits_reaches_the_disk_before_anything_else_is_done(tmp_path, then):
    database, asked = open_database(tmp_path), []
    database.flush_soon = lambda: asked.append(True)
    sprint = "INSERT INTO sprints SELECT person, 'hands', 7 FROM people"
    database.write_soon("a", lambda db: db.execute(sprint))
    assert asked
    with closing(snapshot(tmp_path)) as on_disk:
        assert not on_disk.read("SELECT * FROM sprints")
    arguments = {"read": ["SELECT 1"], "write": ["b", lambda db: None]}
    getattr(database, then)(*arguments.get(then, []))
    with closing(snapshot(tmp_path)) as on_disk:
        assert on_disk.read("SELECT best FROM sprints") == [(7,)]
    database.close()


def fail(connection):
    connection.execute("INSERT INTO settings VALUES ('half', 'done')")
    raise OverflowError


@pytest.mark.parametrize("query_only", [0, 1])
@pytest.mark.parametrize(
    "bad", [fail, lambda db: db.execute("INSERT INTO people VALUES (1, NULL, 1, 1)")]
)
def test_a_write_that_fails_does_not_hold_up_later_ones(home, database, bad, query_only):
    table = Table(database)
    database._disk.execute(f"PRAGMA query_only = {query_only}")
    with pytest.raises((OverflowError, sqlite3.IntegrityError)):
        database.write("bad", bad)
    database._disk.execute("PRAGMA query_only = 0")
    table.peg(0, 2)
    assert (database.problem, scores_on_disk(home)) == ("", [(2, 0)])
    assert not database.read("SELECT * FROM settings WHERE name = 'half'")


def test_a_waiting_write_that_fails_is_reported_and_costs_no_other(home, database, monkeypatch):
    reported, table = [], Table(database)
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    database.flush_soon = lambda: None
    database.write_soon("bad", fail)
    table.peg(0, 2)
    assert (reported, scores_on_disk(home)) == ([OverflowError], [(2, 0)])
