"""A sheet of paper, and the frame that every page shares.

Lengths are in 96ths of an inch. Large print lays out a smaller page, and then magnifies it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from cribtutor.ui.art.lettering import RIGHT, draw_text
from cribtutor.ui.art.painting import saved
from cribtutor.ui.art.style import BLACK
from cribtutor.ui.printing.stationery import paragraph, paragraph_height, write

UNITS_PER_INCH = 96
LARGE_PRINT = 1.7

_MARGIN = 40
_GUTTER = 28
_TITLE = 34
_FOOTER = 22
_NOTE_SIZE = 13

Art = Callable[[QPainter, QRectF], None]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def usual(cls) -> "Paper":
        """In this computer's country."""
        letter_lands = (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        return cls.LETTER if QLocale().territory() in letter_lands else cls.A4

    @property
    def page_size(self) -> QPageSize:
        sizes = QPageSize.PageSizeId
        return QPageSize(sizes.A4 if self is Paper.A4 else sizes.Letter)


@dataclass(frozen=True, slots=True)
class PageSetup:
    paper: Paper
    large_print: bool = False

    @property
    def size(self) -> QSizeF:
        return self.paper.page_size.size(QPageSize.Unit.Inch) * UNITS_PER_INCH / self._zoom

    @property
    def body(self) -> QRectF:
        """Between the title and the footer."""
        margin = _MARGIN / self._zoom
        whole = QRectF(0, 0, self.size.width(), self.size.height())
        return whole.adjusted(margin, margin + _TITLE, -margin, -margin - _FOOTER)

    @property
    def _zoom(self) -> float:
        return LARGE_PRINT if self.large_print else 1


@dataclass(frozen=True, slots=True)
class Block:
    """Something as wide as its page or column, which is never split between two."""

    height: float
    art: Art


@dataclass(frozen=True, slots=True)
class Heading:
    """`source` goes in the footer."""

    title: str
    source: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    setup: PageSetup
    heading: Heading
    blocks: tuple[Block, ...]
    folio: str

    def paint(self, painter: QPainter, onto: QRectF) -> None:
        """As large as fits, in the middle of `onto`."""
        size = self.setup.size
        scale = min(onto.width() / size.width(), onto.height() / size.height())
        with saved(painter):
            painter.translate(onto.center())
            painter.scale(scale, scale)
            painter.translate(-size.width() / 2, -size.height() / 2)
            self._paint_frame(painter)
            stacked(self.blocks).art(painter, self.setup.body)

    def _paint_frame(self, painter: QPainter) -> None:
        body = self.setup.body
        top = QRectF(body.left(), body.top() - _TITLE, body.width(), _TITLE - 4)
        write(painter, top, self.heading.title, 18 if self.setup.large_print else 22, bold=True)
        foot = QRectF(body.left(), body.bottom() + 6, body.width(), _FOOTER - 6)
        write(painter, foot, " · ".join(filter(None, ("Cribtutor", self.heading.source))), 12)
        draw_text(painter, foot, self.folio, 12, BLACK, align=RIGHT)


def flow(
    setup: PageSetup, heading: Heading, blocks: Iterable[Block], running: Sequence[Block] = ()
) -> list[Page]:
    """Onto as many pages as it takes. The `running` blocks head every page after the first."""
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and stacked([*pages[-1], block]).height > setup.body.height():
            pages.append([*running])
        pages[-1].append(block)
    return [
        Page(setup, heading, tuple(page), f"Page {number} of {len(pages)}")
        for number, page in enumerate(pages, start=1)
    ]


def stacked(blocks: Sequence[Block]) -> Block:
    """One under another, and kept together."""

    def art(painter: QPainter, rect: QRectF) -> None:
        y = rect.top()
        for block in blocks:
            block.art(painter, QRectF(rect.left(), y, rect.width(), block.height))
            y += block.height

    return Block(sum(block.height for block in blocks), art)


def in_columns(setup: PageSetup, blocks: Sequence[Block]) -> Iterator[Block]:
    """Two abreast, except in large print."""
    across = 1 if setup.large_print else 2
    width = (setup.body.width() - _GUTTER * (across - 1)) / across

    def abreast(row: Sequence[Block]) -> Block:
        def art(painter: QPainter, rect: QRectF) -> None:
            for place, block in enumerate(row):
                x = rect.left() + place * (width + _GUTTER)
                block.art(painter, QRectF(x, rect.top(), width, block.height))

        return Block(max(block.height for block in row), art)

    return (abreast(blocks[start : start + across]) for start in range(0, len(blocks), across))


def note(setup: PageSetup, text: str, size: float = _NOTE_SIZE) -> Block:
    """What the page is for, or what to do with it."""
    height = paragraph_height(text, size, setup.body.width())
    return Block(height + 8, lambda painter, rect: paragraph(painter, rect, text, size))
