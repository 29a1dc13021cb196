"""Pictures that are painted once and then reused."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from cribtutor.ui.widgets.ink import InkPainter
from cribtutor.ui.widgets.painting import painter_on

Art = Callable[..., None]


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
