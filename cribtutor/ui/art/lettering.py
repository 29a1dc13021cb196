"""Painted text that stays inside its room."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QStaticText

from cribtutor.ui.art.painting import color_of
from cribtutor.ui.art.theme import font

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# Text that does not fit shrinks to this share of its size before it is cut short.
_LEAST_SHARE = 0.7
_SPARE_ON_THE_LEFT = {LEFT: 0.0, CENTER: 0.5, RIGHT: 1.0}


@lru_cache(maxsize=500)
def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    color: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTER,
    wrap: bool = False,
) -> None:
    """Draw text that stays inside `rect`, smaller if need be."""
    painter.setPen(color_of(color))
    if wrap:
        flags = align.value | Qt.TextFlag.TextWordWrap.value
        painter.setFont(_font_to_wrap(text, size, bold, rect.width(), rect.height()))
        painter.drawText(rect, flags, text)
    else:
        sized, line, offset = _line(text, size, bold, align, rect.width())
        painter.setFont(sized)
        painter.drawStaticText(QPointF(rect.left(), rect.center().y()) + offset, line)


def _shrinking(size: float, bold: bool) -> Iterator[QFont]:
    least = min(round(size), math.ceil(size * _LEAST_SHARE))
    return (font(pixels, bold=bold) for pixels in range(round(size), least - 1, -1))


@lru_cache(maxsize=200)
def _font_to_wrap(text: str, size: float, bold: bool, width: float, height: float) -> QFont:
    for sized in _shrinking(size, bold):
        needed = QFontMetricsF(sized).boundingRect(
            QRectF(0, 0, width, height), Qt.TextFlag.TextWordWrap.value, text
        )
        if needed.width() <= width and needed.height() <= height:
            break
    return sized


@lru_cache(maxsize=1000)
def _line(
    text: str, size: float, bold: bool, align: Qt.AlignmentFlag, width: float
) -> tuple[QFont, QStaticText, QPointF]:
    """Laid out once, with its corner measured from the middle of the room's left edge."""
    for sized in _shrinking(size, bold):
        metrics = QFontMetricsF(sized)
        if metrics.horizontalAdvance(text) <= width:
            break
    else:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    spare = width - metrics.horizontalAdvance(text)
    return sized, line, QPointF(spare * _SPARE_ON_THE_LEFT[align], -metrics.height() / 2)
