"""A line through some values, with some of its points named underneath."""

from collections.abc import Mapping, Sequence
from math import floor

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import CENTER, LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.zooming import zoomed

_MOST_DOTS = 40
_NAME_WIDTH = 150
_LINE_HEIGHT = 18
_BADGE = 22


def paint_badge(painter: QPainter, rect: QRectF, word: str, color: str) -> None:
    fill_rounded(painter, rect, rect.height() / 2, color)
    draw_text(painter, rect, word, rect.height() * 0.6, COLORS.panel, bold=True)


class TrendChart(QWidget):
    """The scale runs from 0 to `top`, or without one to the highest value.

    It goes below 0 if a value does. `badges` has a word and a color for some of the points.
    """

    def __init__(self, title: str, unit: str, empty: str = "", top: float | None = None) -> None:
        super().__init__()
        self.points: Sequence[tuple[str, float]] = ()
        self.marked: int | None = None
        self.badges: Mapping[int, tuple[str, str]] = {}
        self._unit, self._empty, self._top = unit, empty, top
        self.setAccessibleName(title)

    def show_points(self, points: Sequence[tuple[str, float]], marked: int | None = None) -> None:
        self.points, self.marked = points, marked
        latest = (f"{name}: {value:.0f}{self._unit}" for name, value in points[-10:])
        self.setAccessibleDescription(", ".join(latest) or self._empty)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, scaled(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, 260) as (painter, whole):
            fill_rounded(painter, whole, 12, COLORS.panel, COLORS.line)
            head = QRectF(14, 6, whole.width() - 28, 24)
            draw_text(painter, head, self.accessibleName(), 15, COLORS.ink, bold=True, align=LEFT)
            if self.points:
                self._paint_line(painter, whole.adjusted(58, 42, -20, -28))
            else:
                inner = whole.adjusted(20, 30, -20, -10)
                draw_text(painter, inner, self._empty, 15, COLORS.muted, wrap=True)

    def _paint_line(self, painter: QPainter, plot: QRectF) -> None:
        top = self._top or max(2.0, *(value for _, value in self.points))
        bottom = floor(min(0.0, *(value for _, value in self.points)))

        def height_of(value: float) -> float:
            return plot.bottom() - plot.height() * (value - bottom) / (top - bottom)

        named: list[float] = []
        for level in (0, top, bottom) if bottom else (0, top, round(top / 2)):
            y = height_of(level)
            if all(abs(y - other) >= _LINE_HEIGHT for other in named):
                named.append(y)
                self._paint_level(painter, plot, y, level, strong=bottom < 0 and level == 0)
        pitch = plot.width() / max(1, len(self.points) - 1)
        line = [
            QPointF(plot.left() + place * pitch, height_of(value))
            for place, (_, value) in enumerate(self.points)
        ]
        painter.setPen(QPen(QColor(COLORS.right), 2))
        painter.setBrush(QColor(COLORS.right))
        painter.drawPolyline(line)
        for point in line if len(line) <= _MOST_DOTS else ():
            painter.drawEllipse(point, 2.5, 2.5)
        if self.marked is not None:
            painter.setBrush(QColor(COLORS.highlight))
            radius = _BADGE / 2 + 4 if self.marked in self.badges else 6
            painter.drawEllipse(line[self.marked], radius, radius)
        for place, (word, color) in self.badges.items():
            paint_badge(
                painter, around(line[place].x(), line[place].y(), _BADGE, _BADGE), word, color
            )
        self._paint_names(painter, plot, line)

    def _paint_level(
        self, painter: QPainter, plot: QRectF, y: float, level: float, *, strong: bool
    ) -> None:
        painter.setPen(QColor(COLORS.muted if strong else COLORS.line))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        label = f"{level:.0f}{self._unit}".replace("-", "−")
        where = QRectF(0, y - _LINE_HEIGHT / 2, plot.left() - 10, _LINE_HEIGHT)
        draw_text(painter, where, label, 13, COLORS.muted, align=RIGHT)

    def _paint_names(self, painter: QPainter, plot: QRectF, line: Sequence[QPointF]) -> None:
        """The first and the last, and the middle one if it has room and says something new."""
        middle = len(line) // 2
        name, x = self.points[middle][0], line[middle].x()
        has_room = min(x - plot.left(), plot.right() - x) > 1.5 * _NAME_WIDTH
        if has_room and name not in (self.points[0][0], self.points[-1][0]):
            where = QRectF(x - _NAME_WIDTH / 2, plot.bottom() + 5, _NAME_WIDTH, _LINE_HEIGHT)
            draw_text(painter, where, name, 13, COLORS.muted, align=CENTER)
        under = QRectF(plot.left(), plot.bottom() + 5, plot.width(), _LINE_HEIGHT)
        draw_text(painter, under, self.points[0][0], 13, COLORS.muted, align=LEFT)
        if len(self.points) > 1:
            draw_text(painter, under, self.points[-1][0], 13, COLORS.muted, align=RIGHT)
