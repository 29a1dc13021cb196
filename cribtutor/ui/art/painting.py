"""Small tools for code that paints, and pictures that are painted once and reused."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen, QPixmap, QPixmapCache

_NO_PEN = QPen(Qt.PenStyle.NoPen)
Drawing = Callable[..., None]


@lru_cache(maxsize=200)
def color_of(name: str) -> QColor:
    return QColor(name)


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
    painter.setBrush(color_of(color))
    painter.setPen(QPen(color_of(border), width) if border else _NO_PEN)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """A rectangle by its center."""
    return QRectF(x - width / 2, y - height / 2, width, height)


def stamp(painter: QPainter, rect: QRectF, paint: Drawing, *details: Hashable) -> None:
    painter.drawPixmap(rect.topLeft(), picture(painter, rect.size(), paint, *details))


def picture(painter: QPainter, size: QSizeF, paint: Drawing, *details: Hashable) -> QPixmap:
    """What `paint(painter, rect, *details)` makes, kept for reuse until the theme changes."""
    ratio = painter.deviceTransform().m11()
    name = _name(paint, details, size.width(), size.height(), ratio)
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
def _name(paint: Drawing, details: Hashable, width: float, height: float, ratio: float) -> str:
    return repr((paint, details, round(width, 1), round(height, 1), ratio))
