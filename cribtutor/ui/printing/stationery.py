"""The marks that every kind of page is made of: words, ruled lines and boxes to write in."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from cribtutor.ui.art.lettering import LEFT, TOP_LEFT, draw_text, text_width
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.style import BLACK, GRAY, WHITE
from cribtutor.ui.art.theme import font

NUMBER_WIDTH = 40
_FAINT = "#aaaaaa"


def write(painter: QPainter, rect: QRectF, text: str, size: float, *, bold: bool = False) -> None:
    draw_text(painter, rect, text, size, BLACK, bold=bold, align=LEFT)


def center(painter: QPainter, rect: QRectF, text: str, size: float, *, bold: bool = False) -> None:
    draw_text(painter, rect, text, size, BLACK, bold=bold)


def paragraph(painter: QPainter, rect: QRectF, text: str, size: float) -> None:
    draw_text(painter, rect, text, size, BLACK, align=TOP_LEFT, wrap=True)


def paragraph_height(text: str, size: float, width: float) -> int:
    room, wrap = QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap.value
    return math.ceil(QFontMetricsF(font(size)).boundingRect(room, wrap, text).height())


def rule(painter: QPainter, x: float, y: float, width: float, color: str = GRAY) -> None:
    painter.fillRect(QRectF(x, y, width, 0.7), color)


def box(painter: QPainter, rect: QRectF, answer: str = "", *, heavy: bool = False) -> None:
    """A place to write in, which an example or a key fills with its `answer`."""
    fill_rounded(painter, rect, 3, WHITE, BLACK if heavy else GRAY, 1.8 if heavy else 0.8)
    if answer:
        center(painter, rect, answer, 17 if heavy else 15, bold=True)


def blank(painter: QPainter, rect: QRectF, label: str, filled: str = "") -> None:
    """A label, and a line after it to fill in."""
    write(painter, rect, label, 13)
    start = text_width(label, 13) + 6
    rule(painter, rect.left() + start, rect.center().y() + 8, rect.width() - start)
    if filled:
        write(painter, rect.adjusted(start + 4, -2, 0, -2), filled, 16, bold=True)


def ruled(painter: QPainter, rect: QRectF, lines: int, written: Sequence[str] = ()) -> None:
    """Room for working. What is `written` takes two columns if it has too many lines for one."""
    pitch = rect.height() / lines
    for line in range(lines):
        rule(painter, rect.left(), rect.top() + (line + 1) * pitch, rect.width(), _FAINT)
    width = rect.width() / (2 if len(written) > lines else 1)
    for place, text in enumerate(written):
        column, line = divmod(place, lines)
        where = QRectF(rect.left() + column * width, rect.top() + line * pitch + 3, width, pitch)
        write(painter, where.adjusted(2, 0, -6, -3), text, 13)


def paint_number(painter: QPainter, rect: QRectF, number: int | None) -> None:
    """The line above a problem, and its number. The example has none."""
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1.2), BLACK)
    if number is None:
        write(painter, QRectF(rect.left(), rect.top() + 2, 80, 15), "Example", 12, bold=True)
    else:
        where = QRectF(rect.left(), rect.top() + 5, NUMBER_WIDTH - 2, 22)
        write(painter, where, f"{number}.", 15, bold=True)
