"""Painted text that stays inside its room."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QStaticText, QTransform

from cribtutor.ui.art.painting import color_of
from cribtutor.ui.art.theme import font

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_WRAP = Qt.TextFlag.TextWordWrap.value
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
    least: int = 0,
) -> float:
    """Draw text that stays inside `rect`, smaller if need be, and give the height that it takes.

    With a `least` size it wraps, and spills over rather than going below that or being cut off.
    """
    painter.setPen(color_of(color))
    if not (wrap or least):
        sized, line, offset = _line(text, size, bold, align, rect.width())
        painter.setFont(sized)
        painter.drawStaticText(rect.center() + offset, line)
        return -2 * offset.y()
    sized, height = _wrapped(text, max(size, least), least, bold, rect.width(), rect.height())
    painter.setFont(sized)
    spill = Qt.TextFlag.TextDontClip.value if least else 0
    painter.drawText(rect, align.value | _WRAP | spill, text)
    return height if text else 0


def fitted_html(markup: str, room: QSizeF, size: float, least: int) -> tuple[QStaticText, QFont]:
    """Paragraphs laid out in the largest letters, from `size` down to `least`, that fit."""
    return _fitted_html(markup, round(room.width()), round(room.height()), round(size), least)


@lru_cache(maxsize=20)
def _fitted_html(
    markup: str, width: int, height: int, size: int, least: int
) -> tuple[QStaticText, QFont]:
    for sized in _shrinking(max(size, least), False, least):
        text = QStaticText(markup)
        text.setTextFormat(Qt.TextFormat.RichText)
        text.setTextWidth(width)
        text.prepare(QTransform(), sized)
        if text.size().height() <= height:
            break
    return text, sized


def _shrinking(size: float, bold: bool, least: int = 0) -> Iterator[QFont]:
    least = least or min(round(size), math.ceil(size * _LEAST_SHARE))
    return (font(pixels, bold=bold) for pixels in range(round(size), least - 1, -1))


@lru_cache(maxsize=200)
def _wrapped(
    text: str, size: float, least: int, bold: bool, width: float, height: float
) -> tuple[QFont, float]:
    for sized in _shrinking(size, bold, least):
        needed = QFontMetricsF(sized).boundingRect(QRectF(0, 0, width, height), _WRAP, text)
        if needed.width() <= width and needed.height() <= height:
            break
    return sized, needed.height()


@lru_cache(maxsize=1000)
def _line(
    text: str, size: float, bold: bool, align: Qt.AlignmentFlag, width: float
) -> tuple[QFont, QStaticText, QPointF]:
    """Laid out once, with its corner measured from the middle of its room."""
    for sized in _shrinking(size, bold):
        metrics = QFontMetricsF(sized)
        if metrics.horizontalAdvance(text) <= width:
            break
    else:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    spare = width - metrics.horizontalAdvance(text)
    return (
        sized,
        line,
        QPointF(spare * _SPARE_ON_THE_LEFT[align] - width / 2, -metrics.height() / 2),
    )
