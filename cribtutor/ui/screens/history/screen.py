"""The History screen: past games and the records made of them."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cribtutor.activities.games.game_files import import_games, record_file, results_file
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import scoreline
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import PastGame, past_games
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.history.lists import LISTS, NARROW, NOTES
from cribtutor.ui.screens.history.race_chart import RaceChart
from cribtutor.ui.screens.history.replay_view import ReplayView
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.ui.screens.history.review_view import ReviewView

_RECORDS = "Game records (*.crib *.txt)"
_IMPORTED_ONE = "The game in {file} is in History, and chosen below."
_IMPORTED = "All {games} games in {file} are in History, and the last is chosen below."


class HistoryScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.saved: SavedGame | None = None
        self.lists = Choices("List", {name: name for name in LISTS}, self._fill)
        self.grid, self.race = GridView("History"), RaceChart()
        self.outcome, self._note = Outcome(), Label("", "muted", wrap=True)
        self.replay = Button("Replay", self._replay, "primary")
        self.review = Button("Review", self._review)
        self.review_view: ReviewView | None = None
        self.resume = Button("Resume", self._resume)
        self.export = Button("Export record…", self._ask_to_export)
        self.delete, self.undelete = Button("Delete", self._delete), Button("Undo", self.undo)
        self._deleted: list[SavedGame] = []
        self.bring_in = Button("Import record…", self._ask_to_import)
        self.results = Button("Export results…", self._ask_for_results)
        self._chosen = holding(
            column(
                (self.race, 1),
                row(self.replay, self.review, self.resume, self.export, None, self.delete),
            )
        )
        head = row(Label("History", "title"), None, self.bring_in, self.results)
        parts = (
            head,
            self.lists,
            row((self.outcome, 1), self.undelete),
            self._note,
            (self.grid, 3),
            (self._chosen, 2),
        )
        self._listing = holding(column(*parts, margin=MARGIN))
        self.addWidget(self._listing)
        self.undelete.hide()
        self.on_undo = self.undo
        self.grid.chosen.connect(self._choose)
        self.grid.activated.connect(self._replay)

    @cached_property
    def replay_view(self) -> ReplayView:
        view = ReplayView()
        view.closed.connect(self._show_listing)
        self.addWidget(view)
        return view

    def enter(self) -> None:
        if self.review_view:
            self.review_view.setFocus()
        else:
            self._fill(self.saved)
            self._show_listing()

    def undo(self) -> None:
        """Deleted games come back one at a time, the latest first."""
        if self._deleted and self._listing.isVisible():
            saved = self._deleted.pop()
            saved.save(saved.journal)
            self._fill(saved)
            self.grid.setFocus()
            self.undelete.setVisible(bool(self._deleted))
            self.outcome.report(f"Brought back {_named(saved)}.")

    def show_review(self, saved: SavedGame) -> None:
        # The coach's tables and NumPy are loaded only for those who want a review.
        from cribtutor.ui.screens.history.review_view import ReviewView

        self._close_review()
        self.review_view = view = ReviewView(saved, self.navigator)
        view.closed.connect(self._close_review)
        self.addWidget(view)
        self.setCurrentWidget(view)
        view.setFocus()

    def _close_review(self) -> None:
        if view := self.review_view:
            self.review_view = None
            self.removeWidget(view)
            view.deleteLater()
            self.enter()

    def import_from(self, path: Path) -> None:
        self._close_review()
        self._show_listing()
        try:
            games = import_games(self.database, path)
        except CribbageError as error:
            self.outcome.report(str(error), failed=True)
            return
        self.lists.choose("Games")
        self._fill(games[-1])
        said = _IMPORTED_ONE if len(games) == 1 else _IMPORTED
        self.outcome.report(said.format(games=len(games), file=path.name))

    def _show_listing(self) -> None:
        self.setCurrentWidget(self._listing)
        self.grid.setFocus()

    def _fill(self, chosen: SavedGame | None = None) -> None:
        source, columns = LISTS[self.lists.value]
        items = source(self.database)
        self._note.say(
            NOTES[self.lists.value] if not items or self.lists.value == "Averages" else ""
        )
        games = ((n, game) for n, game in enumerate(items) if isinstance(game, PastGame))
        row = next((n for n, game in games if game.id == chosen.id), 0) if chosen else 0
        self.grid.show_items(items, columns, NARROW, row)

    def _choose(self) -> None:
        game, self.saved = self.grid.item, None
        self.outcome.say("")
        if isinstance(game, PastGame):
            self.saved = SavedGame.load(self.database, game.id)
            if self.saved is None:
                # It has been set aside, or deleted in another window.
                QTimer.singleShot(0, self, self._fill)
        self._chosen.setVisible(self.saved is not None)
        self.review.setEnabled(isinstance(game, PastGame) and len(game.summary.players) == 2)
        self.race.show_game(self.saved.journal.game if self.saved else None)

    def _review(self) -> None:
        if self.saved:
            self.show_review(self.saved)

    def _resume(self) -> None:
        if self.saved:
            self.navigator.resume(self.saved)

    def _replay(self) -> None:
        if self.saved:
            self.setCurrentWidget(self.replay_view)
            self.replay_view.show_journal(self.saved.journal)

    def _delete(self) -> None:
        """Nothing is left chosen, so that a double click cannot take another game too."""
        if saved := self.saved:
            saved.delete()
            self._deleted.append(saved)
            self._fill()
            self.undelete.show()
            self.undelete.setFocus()
            self.grid.choose_none()
            self.outcome.report(f"Deleted {_named(saved)}.")

    def _ask_to_import(self) -> None:
        ask_for_file(self, "Import a game record", _RECORDS, self.import_from)

    def _ask_to_export(self) -> None:
        if saved := self.saved:
            name = Path("cribbage-game.crib")
            ask_to_save(
                self, self.outcome, "Export this game", _RECORDS, name, lambda _: record_file(saved)
            )

    def _ask_for_results(self) -> None:
        name, results = Path("cribbage-results.csv"), results_file(past_games(self.database))
        ask_to_save(self, self.outcome, "Export results", "CSV (*.csv)", name, lambda _: results)


def _named(saved: SavedGame) -> str:
    game = saved.journal.game
    return scoreline(game.agreement.side_names, game.ledger.scores)
