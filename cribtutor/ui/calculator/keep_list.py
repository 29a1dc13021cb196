"""The 15 keeps in rank order, each with its average and its range."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cribtutor.coach.keeps import Keep
from cribtutor.rules.cards import Cards, labels
from cribtutor.ui.theme import COLORS
from cribtutor.ui.widgets.card_art import paint_chip
from cribtutor.ui.widgets.painting import around, draw_text, fill_rounded
from cribtutor.ui.widgets.row_list import RowList

# Each column's heading, with its left and right edges as shares of the width.
_KEEP, _THROW, _MEAN, _RANGE, _BAR = (
    ("KEEP", 0.01, 0.35),
    ("THROW", 0.38, 0.55),
    ("AVERAGE", 0.55, 0.71),
    ("RANGE", 0.70, 0.85),
    ("", 0.86, 0.985),
)


class KeepList(RowList):
    headed = True

    def __init__(self) -> None:
        super().__init__("Keeps, best first")
        self.keeps: Sequence[Keep] = ()

    def show_keeps(self, keeps: Sequence[Keep]) -> None:
        self.keeps = keeps
        self.set_rows([f"Keep {labels(keep.keep)}, average {keep.mean:.2f}" for keep in keeps])
        self.choose(0)

    def paint_around(self, painter: QPainter) -> None:
        for place in (_KEEP, _THROW, _MEAN, _RANGE):
            draw_text(
                painter, _cell(self.row_rect(-1), place), place[0], 12, COLORS.muted, bold=True
            )

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        keep, chosen = self.keeps[index], index == self.current
        size = max(14, rect.height() * 0.45)
        if chosen:
            fill_rounded(painter, rect, 6, COLORS.right_wash, COLORS.right, 1.5)
        _paint_chips(painter, _cell(rect, _KEEP), keep.keep)
        _paint_chips(painter, _cell(rect, _THROW), keep.throw)
        draw_text(painter, _cell(rect, _MEAN), f"{keep.mean:.2f}", size, COLORS.ink, bold=True)
        spread = f"{keep.lowest} to {keep.highest}"
        draw_text(painter, _cell(rect, _RANGE), spread, size * 0.95, COLORS.muted)
        bar, most = _cell(rect, _BAR), max(each.highest for each in self.keeps)
        low, mean, high = (
            QPointF(bar.left() + bar.width() * points / most, bar.center().y())
            for points in (keep.lowest, keep.mean, keep.highest)
        )
        painter.setPen(QPen(QColor(COLORS.link), size * 0.3))
        painter.drawLine(low, high)
        fill_rounded(painter, around(mean.x(), mean.y(), size * 0.3, size * 0.9), 2, COLORS.felt)


def _cell(rect: QRectF, place: tuple[str, float, float]) -> QRectF:
    return rect.adjusted(rect.width() * place[1], 0, -rect.width() * (1 - place[2]), 0)


def _paint_chips(painter: QPainter, cell: QRectF, cards: Cards) -> None:
    pitch = cell.width() / len(cards)
    for place, card in enumerate(cards):
        x = cell.left() + (place + 0.5) * pitch
        paint_chip(painter, around(x, cell.center().y(), pitch * 0.92, cell.height() * 0.8), card)
