import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from cribtutor.activities.games.table import Table
from cribtutor.storage import schema, settings
from cribtutor.storage.backups import KEPT
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Database
from cribtutor.storage.files import DATABASE
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games
from cribtutor.storage.learners import Learners
from tests.samples import DATA, find_lesson

SCORER = """
from cribtutor.activities.games.table import Table
from cribtutor.storage.database import Database
from cribtutor.storage.files import data_folder

table = Table(Database.open(data_folder()))
while True:
    if table.game.over:
        table.next_game()
    table.peg(0, 1)
    print("pegged", flush=True)
"""


def peg_and_close(home, points):
    with closing(Database.open(home)) as database:
        Table(database).peg(0, points)


def scores_on_disk(home):
    with closing(Database.snapshot(home)) as database:
        return [game.summary.scores for game in past_games(database)]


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


@pytest.mark.parametrize("keep", [0, 50, 5000, -4096, -100])
def test_a_truncated_file_is_set_aside_and_the_backup_offered(home, keep):
    peg_and_close(home, 7)
    damaged = (home / DATABASE).read_bytes()[:keep]
    (home / DATABASE).write_bytes(damaged)
    with closing(Database.open(home)) as database:
        assert database.set_aside.read_bytes() == damaged
    for _ in range(KEPT + 1):
        peg_and_close(home, 1)
    with closing(Database.open(home)) as database:
        database.take_offer()
        assert Table(database).game.ledger.scores == (7, 0)
        assert database.backups.offer is None
    assert scores_on_disk(home) == [(KEPT + 1, 0), (7, 0)]


def test_backups_roll(home):
    for _ in range(KEPT + 2):
        peg_and_close(home, 1)
    assert len(list(home.glob("backups/*"))) == KEPT


def test_a_newer_file_is_refused_untouched(home, command):
    peg_and_close(home, 7)
    with closing(sqlite3.connect(home / DATABASE)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = (home / DATABASE).read_bytes()
    with closing(Database.open(home)) as database:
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
    with closing(Database.open(tmp_path / "file" / "home")) as database:
        table = Table(database)
        table.peg(0, 2)
        assert database.problem.startswith("Nothing is being saved")
        assert table.game.ledger.scores == (2, 0)


def test_two_copies_cannot_spoil_each_others_game(home, database):
    first = Table(database)
    first.peg(0, 10)
    with closing(Database.open(home)) as other:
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


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_database_of_every_format_opens_whole(home, version):
    home.mkdir()
    shutil.copy(DATA / f"database-format-{version}.db", home / DATABASE)
    with closing(Database.open(home)) as database:
        finished, unfinished = past_games(database)[:2]
        assert (database.problem, settings.MOTION.get(database)) == ("", False)
        assert Bookmarks(database).is_done(find_lesson("scratchpad"))
        assert Bookmarks(database).step(find_lesson("twenty-nine")) == 3
        assert SavedGame.load(database, finished.id).journal.game.ledger.scores == (121, 8)
        journal = SavedGame.load(database, unfinished.id).journal
        assert (journal.game.ledger.scores, journal.can_redo) == ((51, 15), True)
        assert journal.game.agreement.names == ("a: b, c", "Zoë 李")
        learners = Learners(database)
        assert len(learners.portfolio(learners.current).attempts) == (3 if version > 1 else 0)


@pytest.mark.parametrize("then", ["flush", "back_up", "close", "read", "write"])
def test_a_write_that_waits_reaches_the_disk_before_anything_else_is_done(tmp_path, then):
    database, asked = Database.open(tmp_path), []
    database.flush_soon = lambda: asked.append(True)
    database.write_soon("a", lambda db: db.execute("INSERT INTO sprints VALUES ('', 'hands', 7)"))
    assert asked
    assert not Database.snapshot(tmp_path).read("SELECT * FROM sprints")
    arguments = {"read": ["SELECT 1"], "write": ["b", lambda db: None]}
    getattr(database, then)(*arguments.get(then, []))
    assert Database.snapshot(tmp_path).read("SELECT best FROM sprints") == [(7,)]
    database.close()
