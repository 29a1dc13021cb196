"""One row of the combination chart, painted at any size."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cribtutor.learning.counting.verdict import Mark, Row
from cribtutor.rules.cards import Cards
from cribtutor.ui.art.card_art import paint_chip
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import around, color_of, fill_rounded, stamp
from cribtutor.ui.art.style import SCREEN, Style

_MISSED = (Mark.MISSED, Mark.LIKELY_MISSED)
_FAULTS = (Mark.WRONG, Mark.TWICE)
# The widths of the name, the points and the count so far, in sizes of the text.
_COLUMNS = (3.9, 2.3, 3.1)
_SPANS = tuple(pairwise(accumulate(_COLUMNS, initial=0.0)))
# With the indent, a mark's symbol and half of a card.
_BEFORE_THE_CARDS = sum(_COLUMNS) + 3.4
_IN_A_WORD = {Mark.LIKELY_MISSED: "missed?", Mark.WRONG: "wrong", Mark.TWICE: "twice"}
_LEAST_SHARE = 0.8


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
    if wash or chosen:
        border = (color if wash else COLORS.outline) if chosen else None
        band = rect.adjusted(0, 1, 0, -1)
        fill_rounded(painter, band, min(rect.height() * 0.22, 9), wash or COLORS.paper, border, 2)
    height = rect.height() / 2 - 2 if stacked else rect.height()
    words = QRectF(rect.left(), rect.top() + (1 if stacked else 0), rect.width(), height)
    y = words.center().y() + (height if stacked else 0)
    size = 15 if stacked else text_size(height, columns[0] - rect.left())
    chip_width = min(size * 3.2, (columns[1] - columns[0]) * 0.85)
    chip_height = height if stacked else min(height - 3, size * 1.6)
    xs = [columns[place] for place in row.places]
    if xs:
        bar = around((min(xs) + max(xs)) / 2, y, max(xs) - min(xs), size * 0.17)
        painter.fillRect(bar.toRect() if style == SCREEN else bar, color_of(link))
    for place, x in zip(row.places, xs, strict=True):
        paint_chip(painter, around(x, y, chip_width, chip_height), cards[place], style)
    if not stacked:
        words.setRight(min(xs, default=rect.right()) - chip_width / 2 - size * 0.3)
    words.setLeft(rect.left() + _indent(size, style))
    if row.name:
        name, points, so_far = _cells(words, size)
        write = partial(draw_text, painter, size=size)
        write(name, row.name, color=ink, align=LEFT)
        write(points, f"+{row.points}", color=ink, bold=True)
        write(so_far, str(row.so_far), color=style.colors.muted)
        words.setLeft(so_far.right())
    _paint_mark(painter, words, row, size, style)


def paint_heading(painter: QPainter, rect: QRectF, size: float, style: Style = SCREEN) -> None:
    """Above rows whose text has this size."""
    _, points, so_far = _cells(rect.adjusted(_indent(size, style), 0, 0, 0), size)
    write = partial(draw_text, painter, size=size * 0.78, color=style.colors.muted)
    write(points, "Pts")
    write(so_far.adjusted(-size / 8, 0, size / 4, 0), "So far")


def text_size(row_height: float, before_the_cards: float = math.inf) -> float:
    by_height = min(max(min(row_height * 0.66, 15), row_height * 0.42), 20)
    return min(by_height, before_the_cards / _BEFORE_THE_CARDS)


def _indent(size: float, style: Style) -> float:
    return size * 0.6 if style == SCREEN else 0


def _cells(words: QRectF, size: float) -> list[QRectF]:
    x, top, height = words.left(), words.top(), words.height()
    return [QRectF(x + left * size, top, (right - left) * size, height) for left, right in _SPANS]


def _colors(mark: Mark) -> tuple[str, str]:
    if mark in _MISSED:
        return COLORS.missed, COLORS.missed_wash
    if mark in _FAULTS:
        return COLORS.wrong, COLORS.wrong_wash
    return COLORS.right, ""


def _paint_mark(painter: QPainter, rect: QRectF, row: Row, size: float, style: Style) -> None:
    """Its symbol and its word, after what was claimed if that was no combination."""
    color, wash = _colors(row.mark)
    if row.mark:
        symbol = around(rect.left() + size * 0.5, rect.center().y(), size, size)
        if style == SCREEN:
            stamp(painter, symbol, _paint_symbol, row.mark)
        else:
            _paint_symbol(painter, symbol, row.mark)
        rect = rect.adjusted(size * 1.25, 0, 0, 0)
    said, small = "" if row.name else row.call, size * 0.85
    claim = text_width(said, size, bold=True) + size / 2 if said else 0
    mark = text_width(row.mark, small, bold=True) + 2 if row.mark else 0
    if said:
        draw_text(painter, rect, said, size, style.colors.ink, bold=bool(wash), align=LEFT)
    rest = rect.adjusted(claim, 0, 0, 0)
    # In a narrow window one word will do, or else the symbol alone.
    for words in (row.mark, _IN_A_WORD.get(row.mark, "")):
        if words and mark * len(words) / len(row.mark) * _LEAST_SHARE <= rest.width():
            draw_text(painter, rest, words, small, color, bold=bool(wash), align=LEFT)
            break


def _paint_symbol(painter: QPainter, room: QRectF, mark: Mark) -> None:
    """A tick, a ring or a cross, so that color is never the only sign."""
    box = around(room.center().x(), room.center().y(), room.width() * 0.7, room.height() * 0.7)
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
