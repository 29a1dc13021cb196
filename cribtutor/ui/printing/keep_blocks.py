"""Six cards to choose from, and the best keeps."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.rules.cards import Cards
from cribtutor.ui.printing.page import Block, paint_number, write
from cribtutor.ui.widgets.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.widgets.ink import BLACK
from cribtutor.ui.widgets.lettering import RIGHT, draw_text

_CARD = 48
_ROW = 22


def keep_question(number: int, dealt: Cards) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        pitch = (rect.width() - _CARD) / (len(dealt) - 1)
        for place, card in enumerate(dealt):
            x = rect.left() + place * pitch
            paint_card(painter, QRectF(x, rect.top() + 42, _CARD, _CARD / ASPECT), card)

    return Block(141, art)


def keep_answer(number: int, choice: KeepChoice) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        head = QRectF(rect.left(), rect.top() + 7, rect.width(), 20)
        write(painter, head.adjusted(40, 0, 0, 0), "Keep", 11)
        write(painter, head.adjusted(206, 0, 0, 0), "Throw", 11)
        draw_text(painter, head, "Average", 11, BLACK, align=RIGHT)
        for place, keep in enumerate(choice.leading):
            line = QRectF(rect.left(), rect.top() + 29 + place * _ROW, rect.width(), _ROW)
            best = keep in choice.best
            write(painter, line, "Best" if best else "Next", 12, bold=best)
            for start, cards in ((40, keep.keep), (206, keep.throw)):
                for step, card in enumerate(cards):
                    x = line.left() + start + step * 38
                    paint_chip(painter, QRectF(x, line.top() + 1, 36, _ROW - 2), card)
            draw_text(painter, line, f"{keep.mean:.2f}", 13, BLACK, bold=best, align=RIGHT)

    return Block(41 + _ROW * len(choice.leading), art)
