"""Pegs. Sides differ in shape as well as in color."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from cribtutor.ui.colors import COLORS

_CORNERS = {
    1: ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)),
    2: ((0, -1.3), (1.25, 0.9), (-1.25, 0.9)),
}


def paint_peg(
    painter: QPainter, center: QPointF, radius: float, side: int, *, hollow: bool = False
) -> None:
    shape = QPainterPath()
    if side in _CORNERS:
        shape.addPolygon(QPolygonF([center + QPointF(x, y) * radius for x, y in _CORNERS[side]]))
        shape.closeSubpath()
    else:
        shape.addEllipse(center, radius, radius)
    color, white = QColor(COLORS.pegs[side]), QColor(COLORS.card)
    painter.setBrush(white if hollow else color)
    painter.setPen(QPen(color if hollow else white, radius * (0.38 if hollow else 0.22)))
    painter.drawPath(shape)
