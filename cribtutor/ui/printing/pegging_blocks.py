"""A play to score, and its score."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.rules.cards import Card
from cribtutor.ui.printing.page import Block, box, paint_number, write
from cribtutor.ui.widgets.card_art import ASPECT, paint_card, paint_chip
from cribtutor.ui.widgets.ink import BLACK
from cribtutor.ui.widgets.lettering import RIGHT, draw_text
from cribtutor.ui.widgets.painting import around

_CARD = 42
_ROW = 19


def pegging_question(number: int, pegging: PlayToScore) -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        top = rect.top()
        for y, name in ((82, "Total"), (109, "Points")):
            write(painter, QRectF(rect.left(), top + y, 46, 24), name, 12)
        pitch = min(56, (rect.width() - 140) / len(pegging.turns))
        for place, (seat, move) in enumerate(pegging.turns):
            x = rect.left() + 46 + pitch * (place + 0.5)
            draw_text(painter, around(x, top + 11, pitch, 14), SEATS[seat], 10, BLACK)
            where = around(x, top + 48, _CARD, _CARD / ASPECT)
            if isinstance(move, Card):
                paint_card(painter, where, move)
                box(painter, around(x, top + 94, _CARD, 24))
                box(painter, around(x, top + 121, _CARD, 24))
            else:
                draw_text(painter, where, "Go", 15, BLACK, bold=True)
        for seat, name in enumerate(SEATS):
            label = QRectF(rect.right() - 78, top + 18 + seat * 60, 78, 16)
            draw_text(painter, label, f"{name} pegs", 11, BLACK, bold=True)
            box(painter, QRectF(label.left(), label.bottom() + 2, 78, 34), heavy=True)

    return Block(141, art)


def pegging_answer(number: int, pegging: PlayToScore) -> Block:
    play = pegging.play
    scores = ", ".join(f"{name} {pegs}" for name, pegs in zip(SEATS, play.points, strict=True))

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        write(painter, QRectF(rect.left() + 40, rect.top() + 5, 280, 22), scores, 15, bold=True)
        for place, entry in enumerate(play.played):
            line = QRectF(rect.left(), rect.top() + 30 + place * _ROW, rect.width(), _ROW)
            write(painter, line, SEATS[entry.seat], 11)
            paint_chip(painter, QRectF(line.left() + 42, line.top() + 1, 36, _ROW - 2), entry.card)
            total = QRectF(line.left() + 80, line.top(), 20, _ROW)
            draw_text(painter, total, str(entry.total), 12, BLACK, bold=True, align=RIGHT)
            call = ", ".join(f"{reason} for {reason.points}" for reason in entry.reasons)
            write(painter, line.adjusted(110, 0, 0, 0), call, 12)

    return Block(42 + _ROW * len(play.played), art)
