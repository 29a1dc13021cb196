"""The Table screen: the game in progress, or the form for a new one."""

from functools import cached_property

from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.ui.controls.arranging import Panes
from cribtutor.ui.screens.table.new_game import NewGame
from cribtutor.ui.screens.table.scoreboard import Scoreboard


class TableScreen(Panes):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.table = Table(database)
        self.scoreboard = Scoreboard(self.table, self.ask_for_new_game)
        self.addWidget(self.scoreboard)

    @cached_property
    def new_game(self) -> NewGame:
        form = NewGame()
        form.agreed.connect(self._start)
        form.canceled.connect(self.enter)
        self.addWidget(form)
        return form

    def enter(self) -> None:
        self.setCurrentWidget(self.scoreboard)
        self.scoreboard.refresh()
        self.scoreboard.setFocus()

    def resume(self, saved: SavedGame) -> None:
        self.table.resume(saved)
        self.enter()

    def undo(self) -> None:
        if self.scoreboard.isVisible():
            self.scoreboard.bar.act(self.table.undo)

    def redo(self) -> None:
        if self.scoreboard.isVisible():
            self.scoreboard.bar.act(self.table.redo)

    def ask_for_new_game(self) -> None:
        self.setCurrentWidget(self.new_game)
        self.new_game.show_agreement(self.table.last_agreed)

    def _start(self, agreement: Agreement) -> None:
        self.table.start(agreement)
        self.enter()
