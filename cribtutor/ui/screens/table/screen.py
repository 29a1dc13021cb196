"""The Table screen: the game in progress, or the form for a new one."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from cribtutor.activities.games.table import Table
from cribtutor.rules.show import Hand
from cribtutor.storage.database import Change, Database
from cribtutor.storage.games import SavedGame
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.table.scoreboard import Scoreboard
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.ui.screens.table.new_game import NewGame


class TableScreen(Screen):
    built_from = Change.GAMES | Change.PEOPLE

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.table = Table(database, navigator.open_tournament)
        self.scoreboard = Scoreboard(self.table, navigator)
        self.on_undo, self.on_redo = (
            partial(self._edit, self.table.undo),
            partial(self._edit, self.table.redo),
        )
        self.addWidget(self.scoreboard)

    @cached_property
    def new_game(self) -> "NewGame":
        from cribtutor.ui.screens.table.new_game import NewGame

        form = NewGame(self.table)
        form.closed.connect(self._show_the_game)
        self.addWidget(form)
        return form

    def enter(self) -> None:
        """A form that is half filled in waits."""
        if self.currentWidget() is self.scoreboard:
            self._show_the_game()
        else:
            self.new_game.setFocus()

    def _show_the_game(self) -> None:
        self.setCurrentWidget(self.scoreboard)
        self.scoreboard.refresh()
        self.scoreboard.setFocus()

    def resume(self, saved: SavedGame) -> None:
        self.table.resume(saved)
        self._show_the_game()

    def bring(self, hand: Hand) -> None:
        self._show_the_game()
        self.scoreboard.bar.act(partial(self.table.bring, hand))

    def ask_for_new_game(self) -> None:
        self.setCurrentWidget(self.new_game)
        self.new_game.show_agreement(self.table.last_agreed)

    def _edit(self, edit: Callable[[], None]) -> None:
        if self.scoreboard.isVisible():
            self.scoreboard.bar.act(edit)
