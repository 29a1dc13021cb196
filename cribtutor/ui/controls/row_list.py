"""A white panel of painted rows, one of which can be chosen by pointer or arrow keys."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QMoveEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import color_of, fill_rounded
from cribtutor.ui.controls.zooming import zoom_of, zoomed

LEAST_ROW = 19
PADDING = 6
_STACKED_ROW, _STACKED_WIDTH = 44, 230
_STEPS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class RowList(QWidget):
    """The rows share the height. If `headed`, row -1 is left free for column headings.

    When `stacked`, a row has two lines, which lets a narrow list take up large text.
    """

    chosen = Signal(int)
    headed = False
    least_row = LEAST_ROW
    least_width = 500
    stacked = False

    def __init__(self, name: str) -> None:
        super().__init__()
        self.count = 0
        self.current: int | None = None
        self._in_view, self.zoom = 0, 1.0
        self.setAccessibleName(name)

    def set_rows(self, spoken: Sequence[str]) -> None:
        """Take each row as a screen reader should say it."""
        self.count = len(spoken)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spoken else Qt.FocusPolicy.NoFocus)
        self._fit_height()
        self.setAccessibleDescription(". ".join(spoken))
        self.choose_none()
        self.keep_in_view(0)

    def stack(self, stacked: bool) -> None:
        self.stacked = stacked
        self._fit_height()

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        raise NotImplementedError

    def paint_around(self, painter: QPainter) -> None:
        """Whatever lies behind, above or below the rows."""

    def paint_headings(self, painter: QPainter, rect: QRectF) -> None:
        """For a list that is `headed`."""

    def choose(self, index: int) -> None:
        self.current = index
        self.update()
        self.keep_in_view(index)
        self.chosen.emit(index)

    def choose_none(self) -> None:
        self.current = None
        self.update()

    def step(self, event: QKeyEvent) -> bool:
        """Move to the next row if the key is Up or Down, wherever the focus is."""
        step = _STEPS.get(event.key())
        if not (step and self.count):
            return False
        start = self.current if self.current is not None else -1 if step > 0 else 0
        self.choose((start + step) % self.count)
        return True

    @property
    def area(self) -> QRectF:
        """Like `row_rect`, this is in the units of the zoomed painter."""
        return QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)

    def row_rect(self, index: int) -> QRectF:
        area = self.area
        share = (area.height() - 2 * PADDING) / max(1, self.count + self.headed)
        height = min(max(_STACKED_ROW if self.stacked else 38, area.width() / 21), share)
        top = PADDING + (index + self.headed) * height
        return QRectF(PADDING, top, area.width() - 2 * PADDING, height)

    def row_middle(self, index: int) -> QPoint:
        return (self.row_rect(index).center() * self.zoom).toPoint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()
        self.keep_in_view()

    def keep_in_view(self, index: int | None = None) -> None:
        """Scroll to a row. Without one, to the same row again, as after a change of size."""
        self._in_view = self._in_view if index is None else index
        viewport = self.parentWidget()
        if isinstance(area := viewport and viewport.parentWidget(), QScrollArea):
            margin = round(self.row_rect(0).height() * self.zoom * (0.5 + self.headed)) + PADDING
            area.ensureVisible(0, self.row_middle(self._in_view).y(), 0, margin)

    @property
    def _least_width(self) -> int:
        return _STACKED_WIDTH if self.stacked else self.least_width

    def _fit_height(self) -> None:
        self.zoom = zoom_of(self, self._least_width)
        rows = (self.count + self.headed) * (_STACKED_ROW if self.stacked else self.least_row)
        self.setMinimumHeight(round((rows + 2 * PADDING) * self.zoom))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.step(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(self.count):
            if self.row_rect(index).contains(event.position() / self.zoom):
                self.choose(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = (COLORS.focus, 2) if self.hasFocus() else (COLORS.line, 1)
        with zoomed(self, self._least_width) as (painter, area):
            changed = painter.transform().inverted()[0].mapRect(QRectF(event.rect()))
            fill_rounded(painter, area, 12, COLORS.panel, *edge)
            self.paint_around(painter)
            for index in range(self.count):
                if (rect := self.row_rect(index)).intersects(changed):
                    self.paint_row(painter, index, rect)
            if self.headed:
                self._pin_headings(painter)

    def moveEvent(self, event: QMoveEvent) -> None:
        if self.headed:
            self.update()

    def _pin_headings(self, painter: QPainter) -> None:
        """They stay at the top while the rows scroll under them."""
        rect = self.row_rect(-1).translated(0, -self.y() / self.zoom)
        if self.y() < 0:
            painter.fillRect(rect.adjusted(0, -PADDING, 0, 0), color_of(COLORS.panel))
        self.paint_headings(painter, rect)
