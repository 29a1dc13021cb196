"""A white panel of painted rows, one of which can be chosen by pointer or arrow keys."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cribtutor.ui.art.painting import painter_on, saved
from cribtutor.ui.controls.basic import announce
from cribtutor.ui.controls.touch import scroll_by_touch
from cribtutor.ui.controls.zooming import zoom_of

LEAST_ROW = 19
# Between the panel's edge and its rows, as the style sheet has it.
PADDING = 6
_STACKED_ROW = 44
_STEPS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}
_Index = QModelIndex | QPersistentModelIndex


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: "RowList") -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, self._rows.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        zoom, rect = self._rows.zoom, option.rect
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(QTransform(zoom, 0, 0, zoom, rect.left(), rect.top()), True)
            self._rows.paint_row(
                painter, index.row(), QRectF(0, 0, rect.width() / zoom, rect.height() / zoom)
            )


class RowList(QListView):
    """The model holds each row as a screen reader should say it. `paint_row` draws it.

    The rows share the height. When `stacked`, each has two lines, so that a narrow list can take
    up large text.
    """

    chosen = Signal(int)
    least_row, least_width, stacked_width = LEAST_ROW, 500, 230
    # Rows left free at the top, for column headings.
    heading_rows = 0.0

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current: int | None = None
        self.count, self.stacked, self.zoom, self.row_height = 0, False, 1.0, LEAST_ROW
        self._in_view, self._spoken = 0, QStringListModel(self)
        self.setModel(self._spoken)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_touch(self)
        self.selectionModel().selectionChanged.connect(self._selected)
        self.pressed.connect(lambda index: self.choose(index.row()))

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        """The painter is zoomed to the size of the text, and `rect` is in its units."""
        raise NotImplementedError

    def set_rows(self, spoken: Sequence[str]) -> None:
        self.count, self.current, self._in_view = len(spoken), None, 0
        self._spoken.setStringList(spoken)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spoken else Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().setValue(0)
        self._share_height()

    def stack(self, stacked: bool) -> None:
        if stacked != self.stacked:
            self.stacked = stacked
            self._share_height()

    def choose(self, index: int) -> None:
        if index == self.current:
            self.chosen.emit(index)
        else:
            self.selectionModel().setCurrentIndex(
                self._spoken.index(index), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )

    def step(self, event: QKeyEvent) -> bool:
        """Move to the next row if the key is Up or Down, wherever the focus is."""
        step = _STEPS.get(event.key())
        if not (step and self.count):
            return False
        start = self.current if self.current is not None else -1 if step > 0 else 0
        index = (start + step) % self.count
        self.choose(index)
        if not self.hasFocus():
            announce(self, self._spoken.stringList()[index])
        return True

    def keep_in_view(self, index: int) -> None:
        """Scroll to a row, now and after any change of size."""
        self._in_view = index
        self.scrollTo(self._spoken.index(index))

    def minimumSizeHint(self) -> QSize:
        """Qt's own leaves room for two scroll bars, which is more than a crowded screen has."""
        return QSize(_STACKED_ROW, _STACKED_ROW)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Other keys are the screen's: here they would search the rows."""
        event.setAccepted(self.step(event))

    def paint_heading(self, painter: QPainter, rect: QRectF) -> None:
        """Like `paint_row`, for a list that has `heading_rows`."""

    def event(self, event: QEvent) -> bool:
        """The heading is on the frame, so it stays while the rows scroll."""
        handled = super().event(event)
        if event.type() == QEvent.Type.Paint and self.heading_rows:
            room = QSizeF(self.viewport().width(), self.viewportMargins().top()) / self.zoom
            with painter_on(self) as painter:
                painter.translate(PADDING, PADDING)
                painter.scale(self.zoom, self.zoom)
                self.paint_heading(painter, QRectF(QPointF(), room))
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_height()
        self.keep_in_view(self._in_view)

    @property
    def _tallest_row(self) -> float:
        return max(_STACKED_ROW if self.stacked else 38, self.width() / self.zoom / 21)

    def _share_height(self) -> None:
        self.zoom = zoom_of(self, self.stacked_width if self.stacked else self.least_width)
        share = (self.height() - 2 * PADDING) / max(1, self.count + self.heading_rows)
        least = _STACKED_ROW if self.stacked else self.least_row
        height = int(max(least * self.zoom, min(share, self._tallest_row * self.zoom)))
        heading = int(height * self.heading_rows)
        if (height, heading) != (self.row_height, self.viewportMargins().top()):
            self.row_height = height
            self.setViewportMargins(0, heading, 0, 0)
            self.scheduleDelayedItemsLayout()
        # Left until later, it would have the rows painted twice.
        self.executeDelayedItemsLayout()

    def _selected(self) -> None:
        self.current = next((index.row() for index in self.selectedIndexes()), None)
        if self.current is not None:
            self._in_view = self.current
            self.chosen.emit(self.current)
