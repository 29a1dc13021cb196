"""Small tools for code that paints, on screen or on paper."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QWidget

from cribtutor.ui.theme import font, text_scale
from cribtutor.ui.widgets.ink import InkPainter

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# Text that does not fit shrinks to this share of its size before it is cut short.
_LEAST_SHARE = 0.7

_color = lru_cache(maxsize=200)(QColor)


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


@contextmanager
def zoomed(widget: QWidget, least_width: float) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter at the widget's zoom, and the widget's rectangle in that painter's units."""
    zoom = zoom_of(widget, least_width)
    with painter_on(widget) as painter:
        painter.scale(zoom, zoom)
        yield painter, QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)


def stamp(
    painter: QPainter, rect: QRectF, key: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Paint something once and reuse the picture. `key` holds all that it depends on, size aside.

    Paper is painted on directly, so that a PDF stays vector.
    """
    if isinstance(painter, InkPainter):
        paint(painter, rect)
        return
    ratio = painter.device().devicePixelRatioF() * painter.transform().m11()
    size, name = rect.size() * ratio, f"{key} {rect.width():.1f} {rect.height():.1f} {ratio}"
    picture = QPixmap()
    if not QPixmapCache.find(name, picture):
        # Room is left underneath for a shadow.
        picture = QPixmap(math.ceil(size.width()), math.ceil(size.height() * 1.03))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with painter_on(picture) as own:
            paint(own, QRectF(QPointF(), rect.size()))
        QPixmapCache.insert(name, picture)
    painter.drawPixmap(rect.topLeft(), picture)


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
    flags = align.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
    sized, text = _fitted(text, size, bold, flags, rect.width(), rect.height() * wrap)
    painter.setFont(sized)
    painter.setPen(_color(color))
    painter.drawText(rect, flags | (0 if wrap else Qt.TextFlag.TextDontClip.value), text)


@lru_cache(maxsize=2000)
def _fitted(
    text: str, size: float, bold: bool, flags: int, width: float, height: float
) -> tuple[QFont, str]:
    """A `height` of 0 is for one line, which may be cut short."""
    rect, wrap, pixels = QRectF(0, 0, width, height), height > 0, round(size)
    while True:
        sized = font(pixels, bold=bold)
        metrics = QFontMetricsF(sized)
        needed = metrics.boundingRect(rect, flags, text)
        fits = needed.width() <= rect.width() and (not wrap or needed.height() <= rect.height())
        if fits or pixels - 1 < size * _LEAST_SHARE:
            break
        pixels -= 1
    if not fits and not wrap:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    return sized, text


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
    painter.setBrush(QColor(color))
    painter.setPen(QPen(QColor(border), width) if border else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """A rectangle by its center."""
    return QRectF(x - width / 2, y - height / 2, width, height)
