"""What surrounds a worksheet's problems: the pupil's name, and each problem's room for working."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets.examples import MOST_LINES
from cribtutor.ui.art.lettering import RIGHT, draw_text
from cribtutor.ui.art.style import BLACK
from cribtutor.ui.printing.page import Art, Block, PageSetup
from cribtutor.ui.printing.stationery import blank, box, paint_number, ruled, write

# The example and six problems share the first page, so the usual twelve take one sheet.
_ROWS = 7
_ABOVE_THE_ROWS = 80
_PROBLEM_WIDTH = 360
_LARGE_PROBLEM = 118
_LARGE_WORKING = 44


def row_height(setup: PageSetup) -> int:
    if setup.large_print:
        return _LARGE_PROBLEM + _LARGE_WORKING
    return int(setup.body.height() - _ABOVE_THE_ROWS) // _ROWS


def problem_block(
    setup: PageSetup, number: int | None, problem: Art, working: Sequence[str]
) -> Block:
    """The lines are beside the problem, or in large print under it."""

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        if setup.large_print:
            problem(painter, rect.adjusted(0, 0, 0, -_LARGE_WORKING))
            ruled(painter, rect.adjusted(0, _LARGE_PROBLEM - 4, 0, -6), MOST_LINES // 2, working)
        else:
            problem(painter, QRectF(rect.left(), rect.top(), _PROBLEM_WIDTH, rect.height()))
            ruled(painter, rect.adjusted(_PROBLEM_WIDTH + 14, 2, 0, -10), MOST_LINES, working)

    return Block(row_height(setup), art)


def pupil_line(out_of: int, name: str = "") -> Block:
    """The name, the date, and a box for the mark."""

    def art(painter: QPainter, rect: QRectF) -> None:
        line = rect.adjusted(0, 2, 0, -6)
        mark = QRectF(line.right() - 84, line.top(), 84, line.height())
        room = mark.left() - 52 - line.left()
        blank(
            painter, QRectF(line.left(), line.top(), room * 0.6 - 10, line.height()), "Name", name
        )
        date = QRectF(line.left() + room * 0.6, line.top(), room * 0.4, line.height())
        blank(painter, date, "Date")
        write(painter, mark.translated(-40, 0), "Mark", 13)
        box(painter, mark, heavy=True)
        draw_text(painter, mark.adjusted(0, 0, -6, 0), f"/ {out_of}", 14, BLACK, align=RIGHT)

    return Block(40, art)


def name_line(name: str = "") -> Block:
    """For a later page, which may be parted from the first."""

    def art(painter: QPainter, rect: QRectF) -> None:
        blank(painter, QRectF(rect.left(), rect.top(), 320, rect.height() - 6), "Name", name)

    return Block(28, art)
