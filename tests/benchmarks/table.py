"""The migration, the start and the screens with 10,000 saved games and 100,000 attempts."""

from contextlib import closing
from datetime import timedelta
from functools import partial
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.table import Table
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.rules.agreement import Agreement
from cribtutor.storage.files import DATABASE, connect
from cribtutor.storage.games import SavedGame
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import Portfolio, add_portfolio
from cribtutor.storage.recovery import open_database
from cribtutor.storage.schema import migrate, new_id
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import forget, scratch_database, timed
from tests.games import known_game
from tests.learners import START
from tests.samples import SEVENTEEN


def as_format_2(database):
    """In a folder of its own. One learner has the empty id, as the first always had."""
    folder = database.path.parent / "old"
    folder.mkdir()
    with closing(connect(folder / DATABASE)) as old:
        migrate(old, 2)
        old.execute("ATTACH ? AS new", [str(database.path)])
        first = f"nullif(learner, '{People(database).current}')"
        old.executescript(
            f"""INSERT INTO journals SELECT * FROM new.journals;
            INSERT INTO games SELECT * FROM new.games;
            INSERT INTO seats SELECT game, seat, name, name, '', won, skunked, play_points, plays,
                hand_points, hands, crib_points, cribs FROM new.seats;
            INSERT INTO learners SELECT person, name, knowledge FROM new.people
                WHERE name LIKE 'Pupil%';
            INSERT INTO attempts SELECT coalesce({first}, ''), id, day, correct, hand_seconds,
                game, points_missed, attempt FROM new.attempts"""
        )
    return folder


app, rng = QApplication([]), Random(0)
apply_theme(app)
with scratch_database() as database:
    journals = [known_game(Agreement((f"A{n}", f"B{n % 7}")), rng) for n in range(50)]
    database._disk.execute("PRAGMA synchronous = OFF")
    for number in range(10_000):
        saved = SavedGame(database, journals[number % 50])
        saved.started -= timedelta(hours=number)
        saved.save(saved.journal)
    for number in range(10):
        times = (START + timedelta(minutes=5 * n) for n in range(10_000))
        attempts = [Attempt(new_id(), when, "hands", True, SEVENTEEN, "17", 9.5) for when in times]
        add_portfolio(database, Portfolio(name=f"Pupil {number}", attempts=attempts))
    People(database).choose(People(database).called("Pupil 0"))
    database._disk.execute("PRAGMA synchronous = FULL")
    old = as_format_2(database)
    timed("Migrate from format 2", lambda: open_database(old), 1)
    late = journals[0].restored(journals[0].edits, len(journals[0].edits) - 25)
    Table(database).change(late)
    window = Window(database)
    window.show()

    def opening(screen):
        forget(window, screen)
        window.screens.show_screen(screen)
        app.processEvents()

    def pegging():
        window.screens["table"].scoreboard.cards[0].buttons[1].click()
        app.processEvents()

    timed("Open and check the database", lambda: open_database(database.path.parent).close())
    timed("Open the history", lambda: opening(ScreenName.HISTORY))
    for name, button in window.screens["history"].lists.buttons.items():
        timed(f"  its list of {name}", button.click)
    for name in (ScreenName.PROGRESS, ScreenName.PLAY, ScreenName.CLASSROOM, ScreenName.PRACTICE):
        timed(f"Open {name}", partial(opening, name))
        QTest.qWait(1000)
    timed("Open the table", lambda: opening(ScreenName.TABLE))
    timed("Peg a score, saved and drawn", pegging)
    timed("Back up", lambda: database.backups.make(database._disk), 3)
