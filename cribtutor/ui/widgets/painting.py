"""Small tools for code that paints, on screen or on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen

_NO_PEN = QPen(Qt.PenStyle.NoPen)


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
