"""An order carried out in short steps, so that a window can show progress and cancel it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPdfWriter

from cribtutor.learning.sheets.examples import example_for
from cribtutor.learning.sheets.order import Material, Order
from cribtutor.learning.sheets.problems import problems
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.printing.destinations import check_destinations, write_together
from cribtutor.ui.printing.handouts import HANDOUTS
from cribtutor.ui.printing.page import Page, PageSetup, Paper
from cribtutor.ui.printing.sheet_pages import key_pages, question_pages, stack_pages

# Each step yields the share of the work that is done. Closing the generator cancels the rest.
Work = Generator[float, None, None]

_DEALING_SHARE = 0.4
_MOST_ON_A_PAGE = 7


class Job:
    def __init__(self, order: Order, paper: Paper) -> None:
        self.order, self.paper = order, paper
        self.sheets: list[Sheet] = []

    def save(self, output: Path, key: Path | None = None, source: Path | None = None) -> Work:
        """Nothing is written before the last step. `source` is the file the hands came from."""
        if key and self.order.material is not Material.WORKSHEET:
            raise CribbageError("Only a worksheet has an answer key.")
        check_destinations(output, key, source)
        yield from self._deal()
        documents = {output: self._pages(), **({key: self._key()} if key else {})}
        progress = _shares(sum(map(len, documents.values())), _DEALING_SHARE)
        files = {}
        for path, pages in documents.items():
            files[path] = yield from _pdf(pages, progress)
        write_together(files)

    def print_on(self, printer: QPagedPaintDevice, *, key: bool) -> Work:
        """The key follows the last worksheet."""
        yield from self._deal()
        pages = self._pages() + (self._key() if key else [])
        yield from _paint(printer, pages, _shares(len(pages), _DEALING_SHARE))

    def _deal(self) -> Work:
        order, self.sheets = self.order, []
        for version in range(order.versions if order.material.has_problems else 0):
            found = []
            for problem in problems(order, version):
                found.append(problem)
                yield _DEALING_SHARE * (version + len(found) / order.count) / order.versions
            self.sheets.append(Sheet(order, version, tuple(found)))

    def _pages(self) -> list[Page]:
        return _pages(self.order, self.sheets, self.paper)

    def _key(self) -> list[Page]:
        setup = PageSetup(self.paper, self.order.large_print)
        return [page for sheet in self.sheets for page in key_pages(sheet, setup)]


def save_pages(pages: Sequence[Page], path: Path) -> Work:
    """For pages that need no dealing. Nothing is written before the last step."""
    write_together({path: (yield from _pdf(pages, _shares(len(pages))))})


def print_pages(pages: Sequence[Page], printer: QPagedPaintDevice) -> Work:
    return _paint(printer, pages, _shares(len(pages)))


def first_page(order: Order, paper: Paper) -> Page:
    """For a preview, which deals no more than it shows."""
    shown = _MOST_ON_A_PAGE if order.material.has_problems else 0
    sheet = Sheet(order, 0, tuple(islice(problems(order, 0), shown)))
    page = _pages(order, [sheet], paper)[0]
    return replace(page, folio="Page 1") if shown else page


def _pages(order: Order, sheets: Sequence[Sheet], paper: Paper) -> list[Page]:
    setup = PageSetup(paper, order.large_print)
    if not order.material.has_problems:
        return HANDOUTS[order.material](setup)
    if order.material is Material.STACK:
        return [page for sheet in sheets for page in stack_pages(sheet, setup)]
    example = example_for(order)
    return [page for sheet in sheets for page in question_pages(sheet, setup, example)]


def _shares(pages: int, start: float = 0) -> Iterator[float]:
    return (start + (1 - start) * done / pages for done in range(1, pages + 1))


def _pdf(pages: Sequence[Page], progress: Iterator[float]) -> Generator[float, None, bytes]:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pages[0].heading.title)
    writer.setCreator("Cribtutor")
    writer.setPageSize(pages[0].setup.paper.page_size)
    writer.setPageMargins(QMarginsF())
    yield from _paint(writer, pages, progress)
    return bytes(buffer.data().data())


def _paint(device: QPagedPaintDevice, pages: Sequence[Page], progress: Iterator[float]) -> Work:
    painter = QPainter()
    if not painter.begin(device):
        raise CribbageError("The printer could not be started.")
    try:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise CribbageError("The printer stopped taking pages.")
            page.paint(painter, QRectF(0, 0, device.width(), device.height()))
            yield next(progress)
    finally:
        painter.end()
