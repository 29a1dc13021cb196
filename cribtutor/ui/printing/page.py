"""A sheet of paper, and the frame that every page shares. Lengths are in 96ths of an inch."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from cribtutor.ui.art.lettering import LEFT, RIGHT, TOP_LEFT, draw_text
from cribtutor.ui.art.painting import fill_rounded, saved
from cribtutor.ui.art.style import BLACK, GRAY, WHITE

UNITS_PER_INCH = 96
GUTTER = 28

_MARGIN = 48
_HEADER = 84
_FOOTER = 22

Art = Callable[[QPainter, QRectF], None]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)

    @property
    def size(self) -> QSizeF:
        return self.page_size.size(QPageSize.Unit.Inch) * UNITS_PER_INCH

    @property
    def body(self) -> QRectF:
        width, height = self.size.width() - 2 * _MARGIN, self.size.height() - 2 * _MARGIN
        return QRectF(_MARGIN, _MARGIN + _HEADER, width, height - _HEADER - _FOOTER)


@dataclass(frozen=True, slots=True)
class Block:
    """Something that is never split between columns or pages."""

    height: float
    art: Art


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    note: str
    source: str = ""
    asks_name: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    paper: Paper
    heading: Heading
    parts: tuple[tuple[QRectF, Art], ...]
    folio: str

    def paint(self, painter: QPainter, onto: QRectF) -> None:
        """As large as fits, in the middle of `onto`."""
        size = self.paper.size
        scale = min(onto.width() / size.width(), onto.height() / size.height())
        with saved(painter):
            painter.translate(onto.center())
            painter.scale(scale, scale)
            painter.translate(-size.width() / 2, -size.height() / 2)
            self._paint_frame(painter)
            for rect, art in self.parts:
                art(painter, rect)

    def _paint_frame(self, painter: QPainter) -> None:
        body, heading = self.paper.body, self.heading
        top = QRectF(body.left(), _MARGIN, body.width(), 32)
        name_width = 230 if heading.asks_name else 0
        write(painter, top.adjusted(0, 0, -name_width, 0), heading.title, 22, bold=True)
        if heading.asks_name:
            write(painter, top.adjusted(top.width() - name_width + 10, 8, 0, 0), "Name", 13)
            rule(painter, top.right() - name_width + 54, top.bottom() - 5, name_width - 54)
        note = QRectF(body.left(), top.bottom() + 4, body.width(), _HEADER - 44)
        draw_text(painter, note, heading.note, 13, BLACK, align=TOP_LEFT, wrap=True)
        foot = QRectF(body.left(), body.bottom() + 6, body.width(), _FOOTER - 6)
        write(painter, foot, " · ".join(filter(None, ("Cribtutor", heading.source))), 11)
        draw_text(painter, foot, self.folio, 11, BLACK, align=RIGHT)


def flow(paper: Paper, heading: Heading, blocks: Iterable[Block], across: int = 1) -> list[Page]:
    """Down each column in turn, onto as many pages as it takes."""
    columns = list(_columns(paper.body, blocks, across))
    starts = range(0, len(columns), across)
    return [
        Page(
            paper,
            heading,
            tuple(part for column in columns[start : start + across] for part in column),
            f"Page {number} of {len(starts)}",
        )
        for number, start in enumerate(starts, start=1)
    ]


def _columns(
    body: QRectF, blocks: Iterable[Block], across: int
) -> Iterator[list[tuple[QRectF, Art]]]:
    width = (body.width() - GUTTER * (across - 1)) / across
    column: list[tuple[QRectF, Art]] = []
    place, y = 0, body.top()
    for block in blocks:
        if column and y + block.height > body.bottom():
            yield column
            column, place, y = [], (place + 1) % across, body.top()
        x = body.left() + place * (width + GUTTER)
        column.append((QRectF(x, y, width, block.height), block.art))
        y += block.height
    yield column


def write(painter: QPainter, rect: QRectF, text: str, size: float, *, bold: bool = False) -> None:
    draw_text(painter, rect, text, size, BLACK, bold=bold, align=LEFT)


def rule(painter: QPainter, x: float, y: float, width: float) -> None:
    painter.fillRect(QRectF(x, y, width, 0.7), GRAY)


def box(painter: QPainter, rect: QRectF, *, heavy: bool = False) -> None:
    """A place to write in."""
    fill_rounded(painter, rect, 3, WHITE, BLACK if heavy else GRAY, 1.8 if heavy else 0.8)


def paint_number(painter: QPainter, rect: QRectF, number: int) -> None:
    """The line above a problem, and its number."""
    rule(painter, rect.left(), rect.top(), rect.width())
    write(painter, QRectF(rect.left(), rect.top() + 5, 38, 22), f"{number}.", 15, bold=True)
