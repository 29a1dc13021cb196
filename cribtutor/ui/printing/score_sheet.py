"""One deal of the score sheet: the scratchpad for its play, and what each player pegged."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.printing.page import Block
from cribtutor.ui.printing.stationery import blank, box, center, rule, write

_PLAYERS = ("A", "B")
_PAD_LINES = ("Card", "Running total", "Score")
_PEGGED = ("Heels", "Play", "Hand", "Crib", "Hole")
_DEALERS_ONLY = ("Heels", "Crib")
_HEAD = 28
_PAD_NAMES = 90
_PEGGED_WIDTH = 50


def players_line() -> Block:
    def art(painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / len(_PLAYERS)
        for place, player in enumerate(_PLAYERS):
            where = QRectF(rect.left() + place * width, rect.top(), width - 16, rect.height() - 6)
            blank(painter, where, f"Player {player}")

    return Block(36, art)


def deal_block(number: int, height: float) -> Block:
    dealer = _PLAYERS[(number - 1) % len(_PLAYERS)]

    def art(painter: QPainter, rect: QRectF) -> None:
        rule(painter, rect.left(), rect.top(), rect.width())
        head = QRectF(rect.left(), rect.top() + 3, rect.width(), _HEAD - 4)
        write(painter, head, f"Deal {number}: {dealer} deals", 14, bold=True)
        boxes = rect.adjusted(0, _HEAD, 0, -6)
        split = boxes.width() - len(_PEGGED) * _PEGGED_WIDTH
        _paint_pad(painter, boxes.adjusted(0, 0, split - boxes.width() - 34, 0))
        _paint_pegged(painter, boxes.adjusted(split, 0, 0, 0), dealer)

    return Block(height, art)


def _paint_pad(painter: QPainter, rect: QRectF) -> None:
    cards = len(_PLAYERS) * HAND_SIZE
    width, height = (rect.width() - _PAD_NAMES) / cards, rect.height() / len(_PAD_LINES)
    for line, name in enumerate(_PAD_LINES):
        y = rect.top() + line * height
        write(painter, QRectF(rect.left(), y, _PAD_NAMES, height - 3), name, 12)
        for place in range(cards):
            box(painter, QRectF(rect.left() + _PAD_NAMES + place * width, y, width - 3, height - 3))


def _paint_pegged(painter: QPainter, rect: QRectF, dealer: str) -> None:
    height = rect.height() / len(_PLAYERS)
    for line, player in enumerate(_PLAYERS):
        where = QRectF(rect.left() - 20, rect.top() + line * height, 18, height - 3)
        center(painter, where, player, 14, bold=True)
    for place, name in enumerate(_PEGGED):
        x, last = rect.left() + place * _PEGGED_WIDTH, name == _PEGGED[-1]
        center(painter, QRectF(x, rect.top() - 20, _PEGGED_WIDTH - 3, 18), name, 12, bold=last)
        for line, player in enumerate(_PLAYERS):
            if player == dealer or name not in _DEALERS_ONLY:
                where = QRectF(x, rect.top() + line * height, _PEGGED_WIDTH - 3, height - 3)
                box(painter, where, heavy=last)
