"""A game reviewed: the chance of winning, luck and skill, and every decision graded."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.review import Review, log_decision
from cribtutor.coach.grading import described
from cribtutor.rules.cards import labels
from cribtutor.rules.words import dashed, shortened
from cribtutor.storage.games import SavedGame
from cribtutor.ui.controls.arranging import clear, column, figure_tile, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.grid_view import Columns, GridView
from cribtutor.ui.controls.trend_chart import TrendChart
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.shell.navigator import Navigator

_NO_CARDS = "No decisions to grade: they need a refereed deal, or a game against the computer."
_COLUMNS: Columns = {
    "Deal": lambda each: each.moment.game.deal,
    "Score": lambda each: dashed(each.moment.scores),
    "Holding": lambda each: labels(each.moment.view.hand),
    "Chose to": lambda each: described(each.judgment.chosen),
    "Grade": lambda each: each.judgment.grade,
    "Cost": lambda each: f"{each.judgment.chance:.1%}",
}


class ReviewView(QWidget):
    closed = Signal()

    def __init__(self, saved: SavedGame, navigator: Navigator) -> None:
        super().__init__()
        self._navigator = navigator
        self._saved, self.review = saved, Review(saved.journal)
        self._grading = self.review.grading()
        names = saved.journal.game.agreement.names
        self.seat = Choices(
            "Player", dict(enumerate(shortened(name, 20) for name in names)), self._show
        )
        self.chart, self.grid = (
            TrendChart("Chance of winning", "%", "Working it out…", 100),
            GridView("Decisions"),
        )
        self.why, self._tiles = Label("", "small", wrap=True), row()
        self.again = Button("Try this position again", self._try_again, "primary")
        self.leave = Button("Close", self.closed.emit)
        self.again.setEnabled(False)
        head = row(Label("Review", "title"), None, self.seat, self.leave)
        foot = row((self.why, 1), self.again)
        whole_game = scrolling(holding(column(self._tiles, (self.chart, 1))))
        self.setLayout(column(head, (whole_game, 1), (self.grid, 1), foot, margin=MARGIN))
        self.setFocusProxy(self.grid)
        self.grid.chosen.connect(self._explain)
        self.grid.activated.connect(self._try_again)
        self.working = QTimer(self)
        self.working.timeout.connect(self._grade_one)
        self.working.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _grade_one(self) -> None:
        graded = next(self._grading, None)
        if graded is None:
            self.working.stop()
            self._show()
        else:
            log_decision(self._saved, graded)

    def _show(self) -> None:
        seat = self.seat.value
        clear(self._tiles)
        for figure, name in self.review.summary(seat):
            self._tiles.addWidget(figure_tile(Label(figure, "title"), name), 1)
        graded = self.review.of(seat)
        self.grid.show_items(graded, _COLUMNS, ("Deal", "Score", "Holding", "Cost"))
        if graded:
            self.grid.selectRow(max(range(len(graded)), key=lambda n: graded[n].judgment.chance))

    def _explain(self) -> None:
        graded, points = self.grid.item, self.review.chances(self.seat.value)
        marked = next(
            (n for n, point in enumerate(points) if graded and point.graded is graded), None
        )
        self.chart.show_points(
            [(f"Deal {point.deal}", 100 * point.chance) for point in points], marked
        )
        self.again.setEnabled(graded is not None)
        self.why.setText(graded.explanation if graded else _NO_CARDS)

    def _try_again(self) -> None:
        if graded := self.grid.item:
            self._navigator.try_again(graded.moment.as_task())
