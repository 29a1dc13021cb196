import os
import shutil
import time
from contextlib import closing

import pytest

from cribtutor.activities.games.table import Table
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.rules.agreement import Agreement
from cribtutor.storage.attempts import log_attempt, log_sprint
from cribtutor.storage.backups import KEPT, Backups
from cribtutor.storage.files import DATABASE
from cribtutor.storage.merging import take_offer
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import portfolio_of
from cribtutor.storage.recovery import account_of, open_database
from tests.learners import START
from tests.samples import DATA, find_lesson
from tests.saved_data import USED, peg_and_close, scores_on_disk

DAY = 24 * 3600


def backups(home):
    return Backups(home).newest_first


def restored_scores(home):
    with closing(open_database(home)) as database:
        take_offer(database)
        assert (database.backups.on_offer, account_of(database)) == ([], "")
    return scores_on_disk(home)


@pytest.mark.parametrize("keep", [0, 50, 5000, -4096, -100, None])
def test_a_file_that_is_cut_short_or_gone_is_noticed_and_its_backup_outlives_it(home, keep):
    peg_and_close(home, 7)
    damaged = (home / DATABASE).read_bytes()[:keep]
    (home / DATABASE).unlink()
    if keep is not None:
        (home / DATABASE).write_bytes(damaged)
    with closing(open_database(home)) as database:
        assert ("was damaged" if keep else "is missing") in account_of(database)
        assert not keep or database.damage.kept.read_bytes() == damaged
    for _ in range(KEPT + 1):
        with closing(open_database(home)) as database:
            table = Table(database)
            table.start(Agreement())
            table.peg(0, 1)
    assert restored_scores(home) == [(1, 0)] * (KEPT + 1) + [(7, 0)]


def test_the_games_command_says_that_the_file_is_missing(home, command):
    peg_and_close(home, 7)
    (home / DATABASE).unlink()
    assert "is missing. Open the window" in command("games").err


def test_the_newest_is_known_without_the_clock(home):
    peg_and_close(home, 1)
    (ahead,) = backups(home)
    ahead = ahead.rename(ahead.with_name("backup-no1-2099-01-01.db"))
    os.utime(ahead, (time.time() + 999 * DAY,) * 2)
    for _ in range(11):
        peg_and_close(home, 1)
    (home / DATABASE).unlink()
    assert restored_scores(home) == [(12, 0)]


def test_of_an_earlier_version_s_backups_the_fullest_is_offered(home):
    (home / "backups").mkdir(parents=True)
    shutil.copy(
        DATA / "database-format-2.db", home / "backups" / "backup-20990101-000000-000000.db"
    )
    shutil.copy(USED, home / "backups" / "backup-20260101-000000-000000.db")
    assert len(restored_scores(home)) == 10


def test_older_days_and_weeks_are_kept_too(home):
    for days_ago in [*range(70, 0, -1), 0, 0, 0, 0]:
        with closing(open_database(home)) as database:
            log_sprint(database, People(database).current, "hands", days_ago)
        os.utime(backups(home)[0], (time.time() - days_ago * DAY,) * 2)
    ages = [round((time.time() - path.stat().st_mtime) / DAY) for path in backups(home)]
    assert ages[:9] == [0, 0, 0, 1, 2, 3, 4, 5, 6]
    assert (len(ages) in (15, 16), max(ages) in range(42, 50)) == (True, True)


def test_what_a_killed_backup_left_is_cleared(home):
    peg_and_close(home, 1)
    (home / "backups" / "backup-no9.partial").touch()
    open_database(home).close()
    assert list(home.glob("backups/*.partial")) == []


def test_restoring_keeps_the_lessons_and_answers_since_the_accident(home):
    def study(lesson):
        with closing(open_database(home)) as database:
            student = Student(database)
            student.bookmarks.mark(find_lesson(lesson), stars=1)
            log_attempt(database, student.id, Attempt(lesson, START, "pairs", True))

    with closing(open_database(home)) as database:
        People(database).rename(People(database).current, "Ann")
    study("pairs")
    (home / DATABASE).unlink()
    study("runs")
    with closing(open_database(home)) as database:
        take_offer(database)
        (person,) = People(database).names
        own = portfolio_of(database, person)
    assert (own.name, set(own.lessons), len(own.attempts)) == ("Ann", {"pairs", "runs"}, 2)
    assert own.knowledge.skills["pairs"].recent == (True, True)
