"""A bar for each score, as tall as its odds, with one hand marked."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.coach.odds import Odds
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled

_MARGIN = 14


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.marked: int | None = None
        self._odds: Odds | None = None
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setAccessibleName("Odds of each score")

    def show_odds(self, odds: Odds, marked: int | None) -> None:
        self._odds, self.marked, self._pointed = odds, marked, None
        self.setAccessibleDescription(self.caption)
        self.update()

    @property
    def caption(self) -> str:
        score = self.marked if self._pointed is None else self._pointed
        return self._odds.describe(score) if self._odds else ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        scores = len(self._odds.counts) if self._odds else 0
        score = int((event.position().x() - _MARGIN) / (self.width() - 2 * _MARGIN) * scores)
        self._pointed = score if 0 <= score < scores else None
        self.update()

    def leaveEvent(self, event: object) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._odds is None:
            return
        counts, size = self._odds.counts, min(max(scaled(13), self.width() / 88), self.width() / 52)
        inner = QRectF(self.rect()).adjusted(_MARGIN, 8, -_MARGIN, -6)
        pitch, floor = inner.width() / len(counts), inner.bottom() - size * 1.6
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.panel, COLORS.line)
            head = QRectF(inner.left() + pitch * 9, inner.top(), pitch * 21, size * 1.7)
            draw_text(painter, head, self.caption, size * 1.1, COLORS.ink, align=LEFT)
            for score, deals in enumerate(counts):
                x, marked = inner.left() + (score + 0.5) * pitch, score == self.marked
                height = max(2.0, (floor - inner.top()) * deals / max(counts)) if deals else 0
                bar = QRectF(x - pitch * 0.38, floor - height, pitch * 0.76, height)
                fill_rounded(painter, bar, 2, COLORS.highlight if marked else COLORS.accent)
                tag = around(x, floor + size * 0.9, pitch * 0.92, size * 1.4)
                if marked:
                    fill_rounded(painter, tag, 5, COLORS.highlight, COLORS.ink)
                color = COLORS.on_card if marked else COLORS.muted
                draw_text(painter, tag, str(score), size, color, bold=marked)
