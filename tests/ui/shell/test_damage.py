"""A used database is damaged, and then every screen is opened on it."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.progress import progress_of
from cribtutor.storage import settings
from cribtutor.storage.attempts import knowledge_of
from cribtutor.storage.files import DATABASE
from cribtutor.storage.history import averages, head_to_head, past_games
from cribtutor.storage.people import People
from cribtutor.storage.recovery import account_of, open_database
from cribtutor.ui.screens.history.screen import HistoryScreen
from cribtutor.ui.shell.app import first_screen, open_on
from cribtutor.ui.shell.navigator import ScreenName
from tests.damage import change_a_cell, flip_a_bit, missing
from tests.saved_data import USED, all_attempts, games_by_id, opened, peg_and_close
from tests.ui.hands_on import click


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The file in the present format, with its games and attempts."""
    with opened(tmp_path_factory.mktemp("sound")) as database:
        return database.path, games_by_id(database), all_attempts(database)


def open_every_screen(window):
    window.screens.show_screen(first_screen(window.database))
    for name in ScreenName:
        window.screens.show_screen(name)
    history = window.screens["history"]
    for button in history.lists.buttons.values():
        button.click()
        for line in range(history.grid.model().rowCount()):
            history.grid.selectRow(line)
        history.grab()
    window.screens["progress"].grab()


@pytest.mark.parametrize("damage", [change_a_cell, flip_a_bit])
@pytest.mark.parametrize("seed", range(3))
def test_every_screen_opens_on_damaged_data(launch, home, sound, damage, seed):
    home.mkdir()
    rng, path = Random(seed), shutil.copy(sound[0] if seed else USED, home / DATABASE)
    for _ in range(10):
        damage(path, rng)
    open_every_screen(window := launch())
    assert window.database.problem == ""


@pytest.mark.parametrize("damage", [change_a_cell, flip_a_bit])
def test_one_accident_costs_at_most_one_row(tmp_path, sound, damage):
    path, games, attempts = sound
    for seed in range(40):
        home = tmp_path / str(seed)
        home.mkdir()
        damage(shutil.copy(path, home / DATABASE), Random(seed))
        with closing(open_database(home)) as database:
            lost = missing(games_by_id(database), games) + missing(all_attempts(database), attempts)
            assert (len(lost) <= 1, database.problem) == (True, ""), seed
            progress_of(Student(database)), head_to_head(database), averages(database)


def run_on(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET summary = replace(summary, 'scores', 'scorez')",
        "UPDATE people SET knowledge = replace(knowledge, '{', '[')",
        "DELETE FROM seats WHERE seat = 1 AND name != 'Computer (club)'",
    ],
)
def test_what_can_be_worked_out_again_is_not_lost(home, sound, statement):
    def figures(database):
        skills = {
            n: set(knowledge_of(database, p).skills) for p, n in People(database).names.items()
        }
        return past_games(database), averages(database), skills

    with opened(home, sound[0]) as database:
        before = figures(database)
    run_on(home / DATABASE, statement)
    with closing(open_database(home)) as database:
        assert figures(database) == before
        assert account_of(database).endswith("Nothing was lost.")
        assert database.backups.on_offer == []


def spoil_the_game(home):
    """A backup is made after it, which holds the damage too."""
    run_on(home / DATABASE, "UPDATE journals SET journal = replace(journal, 'peg', 'pig')")
    with closing(open_database(home)) as database:
        settings.MOTION.set(database, False)


@pytest.mark.parametrize(
    ("accident", "words"),
    [
        (spoil_the_game, "1 game had to be set aside. Restoring the backup"),
        (lambda home: (home / DATABASE).write_bytes(b"pig" * 500), "Your data file was damaged."),
    ],
)
def test_the_window_says_what_was_lost_and_restores_it(launch, home, accident, words):
    peg_and_close(home, 7)
    accident(home)
    window = launch()
    window.screens.show_screen(ScreenName.TABLE)
    assert words in window.notice.words.text()
    assert b"pig" in window.database.damage.kept.read_bytes()
    click(window.notice.restore)
    assert window.screens["table"].scoreboard.cards[0].score.text == "7"
    assert not window.notice.isVisible()


def test_a_screen_that_fails_does_not_keep_the_window_from_opening(window, monkeypatch, qtbot):
    window.screens.show_screen(ScreenName.HISTORY)
    monkeypatch.setattr(HistoryScreen, "enter", lambda _: 1 / 0)
    with qtbot.captureExceptions() as caught:
        open_on(window, None, None, None)
    assert (window.screens.current, [each[0] for each in caught]) == (
        "welcome",
        [ZeroDivisionError],
    )
