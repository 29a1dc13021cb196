"""The pages that hold no problems: the rules card, and a board with a scratchpad."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets.rules_card import EXAMPLE, SECTIONS
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import HAND_SIZE, count
from cribtutor.ui.art.board_art import BoardLayout, paint_board
from cribtutor.ui.art.painting import saved
from cribtutor.ui.art.style import INK
from cribtutor.ui.printing.page import Block, Heading, Page, Paper, box, flow, rule, write
from cribtutor.ui.printing.problem_blocks import paint_chart

_LINE = 23
_BOARD_WIDTH = 210
_PAD_LINES = ("Card", "Running total", "Score")
_PAD_HEIGHT = 141
_PADS = 6


def rules_pages(paper: Paper) -> list[Page]:
    heading = Heading(
        "Cribbage: rules and counting",
        "Six-card cribbage for two players. On paper, hearts and diamonds are hollow, "
        "and clubs and spades are solid.",
    )
    sections = (_section(title, lines) for title, lines in SECTIONS.items())
    return flow(paper, heading, [*sections, Block(250, _paint_example)])


def board_pages(paper: Paper) -> list[Page]:
    heading = Heading(
        "Board and scratchpad",
        "Take a track each and mark your holes in pencil, down one side and back up the other. "
        "After a go or 31 the running total starts again from 0, but the score never does.",
    )
    return flow(paper, heading, [Block(paper.body.height(), _paint_board_and_pads)])


def _section(title: str, lines: tuple[tuple[str, str], ...]) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        _paint_title(painter, rect, title)
        for place, (name, text) in enumerate(lines):
            line = QRectF(rect.left(), rect.top() + 34 + place * _LINE, rect.width(), _LINE)
            write(painter, line, name, 14, bold=True)
            write(painter, line.adjusted(116, 0, 0, 0), text, 14)

    return Block(44 + _LINE * len(lines), art)


def _paint_title(painter: QPainter, rect: QRectF, title: str) -> None:
    rule(painter, rect.left(), rect.top(), rect.width())
    write(painter, QRectF(rect.left(), rect.top() + 6, rect.width(), 26), title, 17, bold=True)


def _paint_example(painter: QPainter, rect: QRectF) -> None:
    show = count(EXAMPLE)
    _paint_title(painter, rect, f"Counting aloud: a hand of {show.total}")
    paint_chart(painter, QRectF(rect.left(), rect.top() + 30, 340, rect.height() - 30), show)


def _paint_board_and_pads(painter: QPainter, rect: QRectF) -> None:
    ledger = Ledger()
    # The board lies along the page's long side, where its holes are large enough to mark.
    with saved(painter):
        painter.translate(rect.left() + _BOARD_WIDTH, rect.top())
        painter.rotate(90)
        along = QRectF(0, 0, rect.height(), _BOARD_WIDTH)
        paint_board(painter, BoardLayout(along, len(ledger.pegs), ledger.target, INK), INK)
    pads = rect.adjusted(_BOARD_WIDTH + 22, 0, 0, 0)
    for deal in range(_PADS):
        _paint_pad(painter, pads.translated(0, deal * _PAD_HEIGHT), deal + 1)


def _paint_pad(painter: QPainter, rect: QRectF, deal: int) -> None:
    write(painter, QRectF(rect.left(), rect.top(), 200, 22), f"Deal {deal}", 14, bold=True)
    cards, names = 2 * HAND_SIZE, 92
    width = (rect.width() - names) / cards
    for line, name in enumerate(_PAD_LINES):
        y = rect.top() + 24 + line * 35
        write(painter, QRectF(rect.left(), y, names, 32), name, 12)
        for place in range(cards):
            where = QRectF(rect.left() + names + place * width, y, width - 3, 32)
            box(painter, where, heavy=name == _PAD_LINES[-1])
