"""The table and the history with 10,000 saved games."""

from datetime import timedelta
from random import Random

from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import forget, scratch_database, timed
from tests.games import known_game

app, rng = QApplication([]), Random(0)
apply_theme(app)
with scratch_database() as database:
    journals = [known_game(Agreement((f"A{n}", f"B{n % 7}")), rng) for n in range(50)]
    database._disk.execute("PRAGMA synchronous = OFF")
    for number in range(10_000):
        saved = SavedGame(database, journals[number % 50])
        saved.started -= timedelta(hours=number)
        saved.save(saved.journal)
    database._disk.execute("PRAGMA synchronous = FULL")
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

    timed("Open and check the database", lambda: Database.open(database.path.parent).close())
    timed("Open the history", lambda: opening(ScreenName.HISTORY))
    timed("Open the table", lambda: opening(ScreenName.TABLE))
    timed("Peg a score, saved and drawn", pegging)
    timed("Back up", lambda: database.backups.make(database._disk), 3)
