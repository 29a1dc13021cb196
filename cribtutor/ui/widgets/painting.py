"""Small tools for code that paints, on screen or on paper."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintDevice, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cribtutor.ui.theme import font, text_scale

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# Text that does not fit shrinks to this share of its size before it is cut short.
_LEAST_SHARE = 0.7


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
    pixels = round(size)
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
    painter.setFont(sized)
    painter.setPen(QColor(color))
    painter.drawText(rect, flags | (0 if wrap else Qt.TextFlag.TextDontClip.value), text)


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
