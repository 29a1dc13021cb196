"""A game reviewed: the few moments that cost most, each beside the better choice."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.debrief import Debrief, Entry, other_side, outcome, sides
from cribtutor.activities.games.review import Review, log_decision
from cribtutor.storage import settings
from cribtutor.storage.games import SavedGame
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import Panes, clear, column, holding, row, stack_when
from cribtutor.ui.controls.basic import Button, Label, is_enter
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.trend_chart import TrendChart
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.history.comparison_view import ComparisonView
from cribtutor.ui.screens.history.entry_list import EntryList, color_of
from cribtutor.ui.shell.navigator import Navigator

_NO_CARDS = (
    "There is nothing to review yet. A review needs a whole deal that was refereed, "
    "or played against the computer."
)
_EVERY, _FEW = "Every decision", "Back to the main moments"
# The list and the cards are stacked in a window narrower than the first two, of which one grows
# with the text. In one lower than the third, the chart gives way to them.
_SIDE_BY_SIDE, _BESIDE, _WITH_CHART = 600, 300, 660


class ReviewView(QWidget):
    closed = Signal()

    def __init__(self, saved: SavedGame, navigator: Navigator) -> None:
        super().__init__()
        self._saved, self._navigator = saved, navigator
        self.review = Review(saved.journal)
        self._grading, self.debrief = self.review.grading(), Debrief(self.review, 0)
        self._showing_all = False
        self.chart = TrendChart("Your chance of winning", "%", "Working it out…", 100)
        self._body = row((self._list_column(), 3), (self._entry_panel(), 7), spacing=12)
        self._moments, self.note = holding(self._body), Label(_NO_CARDS, "muted", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        parts = (self._head(), self.chart, (self._moments, 1), (self.note, 1))
        self.setLayout(column(*parts, spacing=10, margin=MARGIN))
        self._moments.hide()
        self.note.clear()
        self.setFocusProxy(self.leave)
        self._show_outcome()
        self.working = QTimer(self)
        self.working.timeout.connect(self._grade_one)
        self.working.start()

    def _head(self) -> QWidget:
        self._sides, self.title = Label("", "eyebrow", wrap=True), Label("", "title", wrap=True)
        self.leave, self._totals = Button("Close", self.closed.emit), row()
        self._heading = row((column(self._sides, self.title, spacing=0), 1), self._totals)
        head = row((self._heading, 1), self.leave)
        head.setAlignment(self.leave, Qt.AlignmentFlag.AlignTop)
        return holding(head)

    def _list_column(self) -> QWidget:
        self.caption, self.list = Label("", "eyebrow", wrap=True), EntryList()
        self.praise = Remark("", "small")
        self._praised = holding(column(self.praise, margin=10), "right")
        self.every = Button(_EVERY, self._switch_list)
        self.list.chosen.connect(self._show_entry)
        self.change_seat = Button("", self._change_seat)
        parts = (self.caption, (self.list, 1), self._praised, self.change_seat, self.every)
        return holding(column(*parts))

    def _entry_panel(self) -> QWidget:
        self.headline, self.detail = Remark("", "heading"), Remark()
        self.stakes = Remark("", "muted")
        self.comparison, self.tabletop, self._pictures = ComparisonView(), Tabletop(), Panes()
        self._pictures.addWidget(self.comparison)
        # On its own it would ask for room for a hand under the scratchpad, which is never shown.
        self.tabletop.setMinimumHeight(self.comparison.minimumSizeHint().height())
        self._counted = holding(column(self.tabletop))
        self._pictures.addWidget(self._counted)
        self.again = Button("", self._try_again, "primary")
        self._foot = row((self.stakes, 1), self.again)
        parts = (self.headline, self.detail, (self._pictures, 1), self._foot)
        self._panel = holding(column(*parts, spacing=6, margin=12), "panel")
        return self._panel

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif is_enter(event) and self.list.hasFocus():
            self._try_again()
        elif not self.list.step(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The view cannot shrink until it has been stacked, so it is the window that is measured.
        for box in (self._heading, self._body, self._foot):
            stack_when(box, self.window().width() < scaled(_SIDE_BY_SIDE) + _BESIDE)
        self.chart.setVisible(self.window().height() >= _WITH_CHART)

    def _grade_one(self) -> None:
        if graded := next(self._grading, None):
            log_decision(self._saved, graded)
            return
        self.working.stop()
        self._show_review()
        if self.list.count:
            had_focus = self.leave.hasFocus()
            self.setFocusProxy(self.list)
            if had_focus:
                self.list.setFocus()

    def _show_outcome(self) -> None:
        game, seat = self.review.journal.game, self.debrief.seat
        self._sides.setText(f"Review · {sides(game, seat)}".upper())
        self.title.setText(outcome(game, seat))
        self.change_seat.setText(other_side(game, seat))

    def _show_review(self) -> None:
        self._show_outcome()
        clear(self._totals)
        for figure, what in self.debrief.totals:
            tile = column(Label(figure, "heading"), Label(what, "muted"), spacing=0, margin=8)
            self._totals.addWidget(holding(tile, "panel"))
        anything = any(self.review.in_order(seat) for seat in (0, 1))
        self._moments.setVisible(anything)
        self.note.say("" if anything else _NO_CARDS)
        self._show_list()

    def _change_seat(self) -> None:
        self.debrief = Debrief(self.review, 1 - self.debrief.seat)
        self._show_review()

    def _switch_list(self) -> None:
        self._showing_all = not self._showing_all
        self._show_list()

    def _show_list(self) -> None:
        debrief, chosen, every = self.debrief, self.list.entry, self._showing_all
        caption, entries = ("Every decision", debrief.entries) if every else debrief.main_moments
        self.caption.setText(caption.upper())
        self.list.show_entries(entries, ranked=not every)
        self.every.setText(_FEW if every else _EVERY)
        # The computer's side of a game is for those who go looking for it.
        against_computer = bool(self.review.journal.game.agreement.computer)
        self.change_seat.setVisible(every or not against_computer or bool(self.debrief.seat))
        self.praise.setText(debrief.praise)
        self._praised.setVisible(bool(debrief.praise) and not every)
        self._panel.setVisible(bool(entries))
        if entries:
            self.list.choose(entries.index(chosen) if chosen in entries else 0)
        else:
            self._show_chart(None)

    def _show_entry(self, index: int) -> None:
        entry = self.list.entries[index]
        told, picture = entry.telling(), entry.picture()
        self.headline.setText(told.headline)
        self.detail.say(told.detail)
        self.stakes.setText(told.stakes)
        self.again.setText(entry.again)
        if isinstance(picture, tuple):
            self._pictures.setCurrentWidget(self.comparison)
            self.comparison.show_sides(picture)
        else:
            self._pictures.setCurrentWidget(self._counted)
            self.tabletop.show_view(picture, "Nothing scores.")
        self._show_chart(entry)

    def _show_chart(self, chosen: Entry | None) -> None:
        points = self.review.chances(self.debrief.seat)
        places = {id(point.at): place for place, point in enumerate(points)}
        self.chart.badges = {
            places[id(entry.source)]: (str(rank), color_of(entry))
            for rank, entry in enumerate(self.debrief.main_moments[1], start=1)
        }
        marked = places[id(chosen.source)] if chosen else None
        self.chart.show_points(
            [(f"Deal {each.deal}", 100 * each.chance) for each in points], marked
        )

    def _try_again(self) -> None:
        if entry := self.list.entry:
            self._navigator.try_again(entry.task(settings.WAY.get(self._saved.database)))
