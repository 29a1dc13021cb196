"""One row of the combination chart, painted at any size."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cribtutor.learning.counting.verdict import Mark, Row
from cribtutor.rules.cards import Cards
from cribtutor.ui.art.card_art import paint_chip
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import around, color_of, fill_rounded
from cribtutor.ui.art.style import SCREEN, Style

_MISSED = (Mark.MISSED, Mark.LIKELY_MISSED)
_FAULTS = (Mark.WRONG, Mark.TWICE)


def paint_row(
    painter: QPainter,
    rect: QRectF,
    row: Row,
    cards: Cards,
    columns: Sequence[float],
    style: Style = SCREEN,
    *,
    chosen: bool = False,
    stacked: bool = False,
) -> None:
    """`columns` gives the x of each of the hand's cards. `stacked` puts the words above them."""
    color, wash = _colors(row.mark)
    ink, link = style.colors.ink, color if wash else style.colors.link
    if style.projected:
        # A slide's rows lie on the felt itself.
        ink, link = (COLORS.highlight,) * 2 if chosen else (COLORS.on_felt, COLORS.on_felt_muted)
    elif wash or chosen:
        border = (color if wash else COLORS.outline) if chosen else None
        band = rect.adjusted(0, 1, 0, -1)
        fill_rounded(painter, band, min(rect.height() * 0.22, 9), wash or COLORS.paper, border, 2)
    height = rect.height() / 2 - 2 if stacked else rect.height()
    words = QRectF(rect.left(), rect.top() + stacked, rect.width(), height)
    y = words.center().y() + (height if stacked else 0)
    size = style.least_text or (15 if stacked else max(min(height * 0.66, 15), height * 0.42))
    chip_width = max(min(size * 3.2, (columns[1] - columns[0]) * 0.85), style.least_text * 3)
    chip_height = height if stacked else min(height - 3, size * 1.6)
    xs = [columns[place] for place in row.places]
    if xs:
        painter.setPen(QPen(color_of(link), size * 0.17))
        painter.drawLine(QPointF(min(xs), y), QPointF(max(xs), y))
    for place, x in zip(row.places, xs, strict=True):
        paint_chip(painter, around(x, y, chip_width, chip_height), cards[place], style)
    if style == SCREEN:
        # Only a learner's own count is marked, so elsewhere no room is left for a symbol.
        symbol = around(rect.left() + size * 1.2, words.center().y(), size * 0.7, size * 0.7)
        _paint_symbol(painter, symbol, row.mark)
        words.setLeft(rect.left() + size * 2.1)
    if not stacked:
        words.setRight(min(xs, default=rect.right()) - chip_width / 2 - size * 0.3)
    if style.projected:
        draw_text(painter, words, row.call, size, ink, align=LEFT, least=style.least_text)
    else:
        _paint_words(painter, words, row, size, ink)


def _colors(mark: Mark) -> tuple[str, str]:
    if mark in _MISSED:
        return COLORS.missed, COLORS.missed_wash
    if mark in _FAULTS:
        return COLORS.wrong, COLORS.wrong_wash
    return COLORS.right, ""


def _paint_words(painter: QPainter, rect: QRectF, row: Row, size: float, ink: str) -> None:
    """The call and then the mark's word, or one above the other where the row is short of room."""
    color, wash = _colors(row.mark)
    bold, small, space = bool(wash), size * 0.85, size * 0.5
    call = text_width(row.call, size, bold=bold) + space
    mark = text_width(row.mark, small, bold=bold) + 2 if row.mark else 0
    share = min(1.0, rect.width() / (call + mark))
    if row.mark and share < 0.85 and rect.height() >= size * 1.6:
        first = rect.adjusted(0, rect.height() * 0.07, 0, -rect.height() / 2)
        second = first.translated(0, first.height())
        size, small = min(size * 0.9, rect.height() * 0.45), min(small, rect.height() * 0.42)
    else:
        first = QRectF(rect.left(), rect.top(), call * share, rect.height())
        second = rect.adjusted(first.width(), 0, 0, 0)
        size, small = size * share, small * share
    draw_text(painter, first, row.call, size, ink, bold=bold, align=LEFT)
    draw_text(painter, second, row.mark, small, color, bold=bold, align=LEFT)


def _paint_symbol(painter: QPainter, box: QRectF, mark: Mark) -> None:
    """A tick, a ring or a cross, so that color is never the only sign."""
    pen = QPen(color_of(_colors(mark)[0]), box.width() * 0.19)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark is Mark.FOUND:
        corner = QPointF(box.left() + box.width() * 0.35, box.bottom() - box.height() * 0.1)
        painter.drawPolyline([QPointF(box.left(), box.center().y()), corner, box.topRight()])
    elif mark in _MISSED:
        painter.drawEllipse(box)
    elif mark in _FAULTS:
        painter.drawLine(box.topLeft(), box.bottomRight())
        painter.drawLine(box.bottomLeft(), box.topRight())
