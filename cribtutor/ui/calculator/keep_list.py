"""The 15 keeps in rank order, each with its figures."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cribtutor.activities.calculator import Ranking
from cribtutor.rules.cards import Cards, labels
from cribtutor.ui.colors import COLORS
from cribtutor.ui.widgets.card_art import paint_chip
from cribtutor.ui.widgets.painting import around, draw_text, fill_rounded
from cribtutor.ui.widgets.row_list import RowList

# The left and right edges of each part of a row, as shares of its width.
_KEEP, _THROW, _FIGURES = (0.01, 0.32), (0.34, 0.495), (0.505, 0.995)


class KeepList(RowList):
    headed = True

    def __init__(self) -> None:
        super().__init__("Keeps, best first")
        self.ranking = Ranking([], (), [], [], [])

    def show_ranking(self, ranking: Ranking) -> None:
        self.ranking = ranking
        rows = zip(ranking.keeps, ranking.verdicts, strict=True)
        self.set_rows([f"Keep {labels(keep.keep)}: {verdict}" for keep, verdict in rows])
        self.choose(0)

    def paint_around(self, painter: QPainter) -> None:
        rect = self.row_rect(-1)
        cells = (_cell(rect, *_KEEP), _cell(rect, *_THROW), *self._figure_cells(rect))
        for cell, heading in zip(cells, ("Keep", "Throw", *self.ranking.headings), strict=True):
            draw_text(painter, cell, heading.upper(), 12, COLORS.muted, bold=True)

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        keep, figures = self.ranking.keeps[index], self.ranking.figures[index]
        size, ranked_by = max(14, rect.height() * 0.45), len(figures) - 1 if len(figures) > 2 else 0
        if index == self.current:
            fill_rounded(painter, rect, 6, COLORS.right_wash, COLORS.right, 1.5)
        _paint_chips(painter, _cell(rect, *_KEEP), keep.keep)
        _paint_chips(painter, _cell(rect, *_THROW), keep.throw)
        for place, cell in enumerate(self._figure_cells(rect)):
            color = COLORS.ink if place == ranked_by else COLORS.muted
            draw_text(painter, cell, figures[place], size, color, bold=place == ranked_by)

    def _figure_cells(self, rect: QRectF) -> list[QRectF]:
        whole, number = _cell(rect, *_FIGURES), len(self.ranking.headings)
        left, top, width, height = whole.left(), whole.top(), whole.width() / number, whole.height()
        return [QRectF(left + place * width, top, width, height) for place in range(number)]


def _cell(rect: QRectF, left: float, right: float) -> QRectF:
    return rect.adjusted(rect.width() * left, 0, -rect.width() * (1 - right), 0)


def _paint_chips(painter: QPainter, cell: QRectF, cards: Cards) -> None:
    pitch = cell.width() / len(cards)
    chip = around(cell.left() + pitch / 2, cell.center().y(), pitch * 0.92, cell.height() * 0.8)
    for card in cards:
        paint_chip(painter, chip, card)
        chip.translate(pitch, 0)
