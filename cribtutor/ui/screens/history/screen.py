"""The History screen: past games and the records made of them."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cribtutor.activities.games.entered_results import EnteredResult, is_only_a_result
from cribtutor.activities.games.game_files import import_games, record_file, results_file
from cribtutor.activities.games.result_dates import written_day
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import scoreline
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import PastGame, scored_games
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.history.lists import LISTS, NARROW, NOTES
from cribtutor.ui.screens.history.race_chart import RaceChart
from cribtutor.ui.screens.history.replay_view import ReplayView
from cribtutor.ui.screens.history.result_field import ResultField
from cribtutor.ui.screens.history.rivalries_view import RivalriesView
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.ui.screens.history.review_view import ReviewView

_HEAD_TO_HEAD = "Head to head"
_LIST_NAMES = ("Games", "Matches", _HEAD_TO_HEAD, "Averages")
_RECORDS = "Game records (*.crib *.txt)"
_IMPORTED_ONE = "The game in {file} is in History, and chosen below."
_IMPORTED = "All {games} games in {file} are in History, and the last is chosen below."


class HistoryScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.saved: SavedGame | None = None
        self.lists = Choices("List", {name: name for name in _LIST_NAMES}, self._fill)
        self.entry, self.rivalries = ResultField(database, self._add), RivalriesView(database)
        self.grid, self.race = GridView("History"), RaceChart()
        self.bar, self._note = UndoBar(), Label("", "muted", wrap=True)
        self.outcome = self.bar.outcome
        self.replay = Button("Replay", self._replay, "primary")
        self.review = Button("Review", self._review)
        self.review_view: ReviewView | None = None
        self.resume = Button("Resume", self._resume)
        self.export = Button("Export record…", self._ask_to_export)
        self.delete = Button("Delete", self._delete)
        self.bring_in = Button("Import record…", self._ask_to_import)
        self.results = Button("Export results…", self._ask_for_results)
        self._chosen = holding(
            row(self.replay, self.review, self.resume, self.export, None, self.delete)
        )
        self._plain_list = holding(column(self._note, (self.grid, 3), (self.race, 2), self._chosen))
        head = row(Label("History", "title"), None, self.bring_in, self.results)
        parts = (
            head,
            self.entry,
            self.bar,
            self.lists,
            (self._plain_list, 1),
            (self.rivalries, 1),
        )
        self._listing = holding(column(*parts, margin=MARGIN))
        self.addWidget(self._listing)
        self.rivalries.hide()
        self.on_undo = self.undo
        self.bar.changed.connect(self._follow)
        self.grid.chosen.connect(self._choose)
        self.grid.activated.connect(self._replay)

    @cached_property
    def replay_view(self) -> ReplayView:
        view = ReplayView()
        view.closed.connect(self._show_listing)
        self.addWidget(view)
        return view

    def enter(self) -> None:
        """A review or a replay that is open waits."""
        if (page := self.currentWidget()) is self._listing:
            self._list_again()
        elif page:
            page.setFocus()

    def undo(self) -> None:
        if self._listing.isVisible():
            self.bar.undo()

    def _list_again(self) -> None:
        self._fill(self.saved)
        self.entry.read_again()
        self._show_listing()

    def _follow(self, game: str) -> None:
        self._fill(SavedGame.load(self.database, game))
        self.entry.read_again()

    def _add(self, result: EnteredResult) -> None:
        result.save()
        saved = result.saved
        if self.lists.value != _HEAD_TO_HEAD:
            self.lists.choose("Games")
        self.bar.did(saved.id, "adding", result.take_back)
        self.outcome.report(f"Added {_named(saved)}, played on {written_day(saved.day)}.")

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
            self._list_again()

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
        (self.rivalries if self.lists.value == _HEAD_TO_HEAD else self.grid).setFocus()

    def _fill(self, chosen: SavedGame | None = None) -> None:
        head_to_head = self.lists.value == _HEAD_TO_HEAD
        self._plain_list.setVisible(not head_to_head)
        self.rivalries.setVisible(head_to_head)
        if head_to_head:
            self.rivalries.fill()
        else:
            self._fill_plain_list(chosen)

    def _fill_plain_list(self, chosen: SavedGame | None) -> None:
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
        played = self.saved.journal.game if self.saved else None
        self.race.show_game(played)
        self.race.setVisible(played is not None and not is_only_a_result(played))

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
            self.bar.did(saved.id, "deleting", partial(saved.save, saved.journal))
            self.bar.button.setFocus()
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
        name, results = Path("cribbage-results.csv"), results_file(scored_games(self.database))
        ask_to_save(self, self.outcome, "Export results", "CSV (*.csv)", name, lambda _: results)


def _named(saved: SavedGame) -> str:
    game = saved.journal.game
    return scoreline(game.agreement.side_names, game.ledger.scores)
