"""How painted widgets follow the text size."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.theme import text_scale

_NEAR_ENOUGH_ZOOM = 0.8
_USUAL_WINDOW, _SHORT_WINDOW = 700, 600


def zoom_of(widget: QWidget, least_width: float) -> float:
    """How much a painted widget grows with the text size, as far as its width allows."""
    return max(1.0, min(text_scale(), widget.width() / least_width))


def is_cramped(widget: QWidget, least_width: float) -> bool:
    """Whether its width holds it well below the text size, so that it needs another layout."""
    return zoom_of(widget, least_width) < text_scale() * _NEAR_ENOUGH_ZOOM


def in_tight_window(widget: QWidget) -> bool:
    """Whether large text has left the window too little room for its usual layout."""
    return widget.window().width() < _USUAL_WINDOW * text_scale()


def in_short_window(widget: QWidget) -> bool:
    """Such as a small laptop's, magnified by its system."""
    return widget.window().height() < _SHORT_WINDOW * (2 + text_scale()) / 3


@contextmanager
def zoomed(widget: QWidget, least_width: float) -> Iterator[tuple[QPainter, QRectF]]:
    """A painter at the widget's zoom, and the widget's rectangle in that painter's units."""
    zoom = zoom_of(widget, least_width)
    with painter_on(widget) as painter:
        painter.scale(zoom, zoom)
        yield painter, QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)
