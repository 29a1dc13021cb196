"""Six cards to choose a keep from, on paper, and the keeps that are best."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cribtutor.learning.sheets.examples import keep_working
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.ui.art.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.art.lettering import RIGHT, draw_text
from cribtutor.ui.art.painting import around, color_of
from cribtutor.ui.art.style import BLACK, INK, PALE
from cribtutor.ui.printing.page import Block, PageSetup
from cribtutor.ui.printing.problem_frame import problem_block
from cribtutor.ui.printing.stationery import paint_number, write

_CARD = 44
_ROW = 22


def keep_question(setup: PageSetup, number: int | None, choice: KeepChoice) -> Block:
    """Without a number it is the example, and its best keep is circled."""
    worked = number is None

    def art(painter: QPainter, rect: QRectF) -> None:
        pitch = rect.width() / len(choice.dealt)
        for place, card in enumerate(choice.dealt):
            x, y = rect.left() + pitch * (place + 0.5), rect.center().y() + 8
            where = around(x, y, _CARD, _CARD / ASPECT)
            paint_card(painter, where, card, INK)
            if worked and card in choice.best[0].keep:
                painter.setPen(QPen(color_of(BLACK), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(where.adjusted(-6, -12, 6, 12), 26, 22)

    return problem_block(setup, number, art, keep_working(choice) if worked else ())


def keep_answer(number: int, choice: KeepChoice) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        head = QRectF(rect.left(), rect.top() + 7, rect.width(), 20)
        write(painter, head.adjusted(44, 0, 0, 0), "Keep", 11)
        write(painter, head.adjusted(208, 0, 0, 0), "Throw", 11)
        draw_text(painter, head, "Average", 11, BLACK, align=RIGHT)
        for place, keep in enumerate(choice.leading):
            line = QRectF(rect.left(), rect.top() + 29 + place * _ROW, rect.width(), _ROW)
            best = keep in choice.best
            if best:
                painter.fillRect(line, PALE)
            write(painter, line.adjusted(3, 0, 0, 0), "Best" if best else "Next", 12, bold=best)
            for start, cards in ((44, keep.keep), (208, keep.throw)):
                for step, card in enumerate(cards):
                    x = line.left() + start + step * 38
                    paint_chip(painter, QRectF(x, line.top() + 1, 36, _ROW - 2), card, INK)
            draw_text(painter, line, keep.written()["hand"], 13, BLACK, bold=best, align=RIGHT)

    return Block(41 + _ROW * len(choice.leading), art)
