"""Small tools for code that paints, on screen or on paper."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QStaticText,
)
from PySide6.QtWidgets import QWidget

from cribtutor.ui.theme import font, text_scale
from cribtutor.ui.widgets.ink import InkPainter

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# Text that does not fit shrinks to this share of its size before it is cut short.
_LEAST_SHARE = 0.7

_NEAR_ENOUGH_ZOOM = 0.8
_SPARE_ON_THE_LEFT = {LEFT: 0.0, CENTER: 0.5, RIGHT: 1.0}

Art = Callable[..., None]

_color = lru_cache(maxsize=200)(QColor)
_NO_PEN = QPen(Qt.PenStyle.NoPen)


@contextmanager
def painter_on(device: QPaintDevice) -> Iterator[QPainter]:
    """An exception under a painter that is never ended crashes the process."""
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def zoom_of(widget: QWidget, least_width: float) -> float:
    """How much a painted widget grows with the text size, as far as its width allows."""
    return max(1.0, min(text_scale(), widget.width() / least_width))


def is_cramped(widget: QWidget, least_width: float) -> bool:
    """Whether its width holds it well below the text size, so that it needs another layout."""
    return zoom_of(widget, least_width) < text_scale() * _NEAR_ENOUGH_ZOOM


@contextmanager
def zoomed(widget: QWidget, least_width: float) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter at the widget's zoom, and the widget's rectangle in that painter's units."""
    zoom = zoom_of(widget, least_width)
    with painter_on(widget) as painter:
        painter.scale(zoom, zoom)
        yield painter, QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)


def stamp(painter: QPainter, rect: QRectF, paint: Art, *details: Hashable) -> None:
    """Paint by way of a `picture`. Paper is painted on directly, so that a PDF stays vector."""
    if isinstance(painter, InkPainter):
        paint(painter, rect, *details)
    else:
        painter.drawPixmap(rect.topLeft(), picture(painter, rect.size(), paint, *details))


def picture(painter: QPainter, size: QSizeF, paint: Art, *details: Hashable) -> QPixmap:
    """What `paint(painter, rect, *details)` makes, kept for reuse until the theme changes."""
    ratio = painter.device().devicePixelRatioF() * painter.transform().m11()
    name = _name(paint, details, round(size.width(), 1), round(size.height(), 1), ratio)
    pixmap = QPixmap()
    if not QPixmapCache.find(name, pixmap):
        # Room is left underneath for a shadow.
        pixmap = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio * 1.03))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painter_on(pixmap) as own:
            paint(own, QRectF(QPointF(), size), *details)
        QPixmapCache.insert(name, pixmap)
    return pixmap


@lru_cache(maxsize=500)
def _name(*key: Hashable) -> str:
    return repr(key)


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
    painter.setPen(_color(color))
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


def fill_rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    color: str,
    border: str | None = None,
    width: float = 1,
) -> None:
    """The border, if any, lies inside `rect`."""
    inset = width / 2 if border else 0
    painter.setBrush(_color(color))
    painter.setPen(QPen(_color(border), width) if border else _NO_PEN)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """A rectangle by its center."""
    return QRectF(x - width / 2, y - height / 2, width, height)
