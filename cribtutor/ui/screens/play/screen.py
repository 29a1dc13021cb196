"""The Play screen: choosing an opponent, or the game against one."""

from threading import Thread

from PySide6.QtCore import QTimer

from cribtutor.activities.games.versus import Versus
from cribtutor.coach.players import warm_up
from cribtutor.storage.database import Change, Database
from cribtutor.storage.games import SavedGame
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.play.game_view import GameView
from cribtutor.ui.screens.play.setup import Setup
from cribtutor.ui.shell.navigator import Navigator

_AFTER_THE_FIRST_PAINT = 150


class PlayScreen(Screen):
    built_from = Change.GAMES | Change.LEARNER

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        # Loading the tables takes a noticeable moment, best spent while an opponent is chosen.
        QTimer.singleShot(_AFTER_THE_FIRST_PAINT, self, Thread(target=warm_up, daemon=True).start)
        self.setup, self.game = Setup(database), GameView(navigator)
        self.on_undo = self._undo
        self.addWidget(self.setup)
        self.addWidget(self.game)
        self.setup.cancel.hide()
        self.setup.started.connect(self.show_game)
        self.setup.canceled.connect(lambda: self.show_game(self.game.versus))
        self.game.new_game_wanted.connect(self.ask_for_new_game)
        self.game.review_wanted.connect(lambda: self.navigator.open_review(self.game.versus.saved))
        self.game.swap_wanted.connect(lambda: self.show_game(self.game.versus.swapped()))
        if versus := Versus.unfinished(database):
            self.show_game(versus)

    def enter(self) -> None:
        if self.currentWidget() is self.game:
            self.game.take_focus()
        else:
            self.setup.setFocus()

    def resume(self, saved: SavedGame) -> None:
        self.show_game(Versus.resumed(saved))

    def show_game(self, versus: Versus) -> None:
        self.game.versus = versus
        self.setup.cancel.show()
        self.setCurrentWidget(self.game)
        self.game.refresh()

    def _undo(self) -> None:
        if self.game.isVisible():
            self.game.undo.click()

    def ask_for_new_game(self) -> None:
        self.setCurrentWidget(self.setup)
        self.enter()
