"""A play on paper, with a box under each card. The example and the key fill the boxes in."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.rules.cards import Card
from cribtutor.rules.play import PegKind, Played, Reason
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.painting import around
from cribtutor.ui.art.style import INK
from cribtutor.ui.printing.page import Block, PageSetup
from cribtutor.ui.printing.problem_frame import row_height
from cribtutor.ui.printing.stationery import box, center, paint_number, write

_LABELS = 46
_SCORES = 92
_CARD = 36
_BOX = 23
_TOTALS_TOP = 69
_POINTS_TOP = 94
_GRID = 120
_REASON = 12
_SHORTER = {PegKind.FIFTEEN: "15", PegKind.THIRTY_ONE: "31", PegKind.LAST_CARD: "last"}


def play_block(setup: PageSetup, number: int | None, play: PlayToScore, *, filled: bool) -> Block:
    """Each player's points are beside the cards, or in large print under them."""
    reasons = _REASON * max(len(entry.reasons) for entry in play.play.played) if filled else 0

    def art(painter: QPainter, rect: QRectF) -> None:
        paint_number(painter, rect, number)
        for seat, points in enumerate(play.play.points):
            if setup.large_print:
                y = rect.top() + _GRID + reasons + 6
                label = QRectF(rect.left() + _LABELS + seat * 180, y, _SCORES, 30)
                where = QRectF(label.right() + 4, y, 56, 30)
            else:
                label = QRectF(rect.right() - _SCORES, rect.top() + 6 + seat * 56, _SCORES, 17)
                where = QRectF(label.left(), label.bottom(), _SCORES, 34)
            center(painter, label, f"{SEATS[seat]} pegs", 12, bold=True)
            box(painter, where, str(points) if filled else "", heavy=True)
        beside = 0 if setup.large_print else _SCORES + 8
        _paint_turns(painter, rect.adjusted(0, 0, -beside, 0), play, filled=filled)

    if filled and not setup.large_print:
        return Block(_GRID + reasons + 6, art)
    return Block(row_height(setup) + reasons, art)


def _paint_turns(painter: QPainter, rect: QRectF, play: PlayToScore, *, filled: bool) -> None:
    for y, name in ((_TOTALS_TOP, "Total"), (_POINTS_TOP, "Points")):
        write(painter, QRectF(rect.left(), rect.top() + y, _LABELS, _BOX), name, 12)
    left = rect.left() + _LABELS + 16
    pitch = min(68, (rect.right() - left) / len(play.turns))
    width, entries = min(_CARD, pitch - 3), iter(play.play.played)
    for place, (seat, move) in enumerate(play.turns):
        column = QRectF(left + pitch * place, rect.top(), pitch, rect.height())
        x = column.center().x()
        center(painter, around(x, rect.top() + 9, pitch - 2, 13), SEATS[seat], 11)
        where = around(x, rect.top() + 41, width, width / ASPECT)
        if isinstance(move, Card):
            paint_card(painter, where, move, INK)
            _paint_boxes(painter, column, next(entries) if filled else None)
        else:
            center(painter, where, "Go", 15, bold=True)


def _paint_boxes(painter: QPainter, column: QRectF, answer: Played | None) -> None:
    width = min(48, column.width() - 3)
    totals = QRectF(column.center().x() - width / 2, column.top() + _TOTALS_TOP, width, _BOX)
    box(painter, totals, str(answer.total) if answer else "")
    points = totals.translated(0, _POINTS_TOP - _TOTALS_TOP)
    box(painter, points, str(answer.points) if answer else "")
    for line, reason in enumerate(answer.reasons if answer else ()):
        y = points.bottom() + 1 + line * _REASON
        center(painter, QRectF(column.left(), y, column.width(), _REASON), _in_a_word(reason), 11)


def _in_a_word(reason: Reason) -> str:
    """Short enough to fit under one card."""
    if reason.kind is PegKind.PAIR and reason.length > 2:
        return f"{reason.length} alike"
    return _SHORTER.get(reason.kind, reason.kind)
