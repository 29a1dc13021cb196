"""The scratchpad: the cards played, over one line for the running total and one for the score."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cribtutor.activities.scene import UNKNOWN, Column, Pegging, entries
from cribtutor.rules.agreement import sides_for
from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.card_art import ASPECT, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled

_MARGIN = 14


@dataclass(frozen=True, slots=True)
class _Ruling:
    """Where things go on the pad."""

    head: QRectF
    totals: QRectF
    scores: QRectF
    left: float
    column: float
    card_width: float

    @classmethod
    def of(cls, rect: QRectF, columns: int) -> "_Ruling":
        inner = rect.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN)
        spare = max(0.0, inner.height() - max(inner.width() * 0.52, scaled(150)))
        inner.adjust(0, spare * 0.45, 0, -spare * 0.55)
        line = min(inner.height() * 0.19, max(inner.width() * 0.095, scaled(26)))
        call = max(32.0, line * 0.8, min(scaled(28), inner.height() * 0.22))
        head = QRectF(inner.left(), inner.top(), inner.width(), call)
        scores = QRectF(inner.left(), inner.bottom() - line, inner.width(), line)
        left = inner.left() + max(78.0, inner.width() * 0.14)
        column = (inner.right() - left - 4) / columns
        room = inner.height() - head.height() - line * 2.65
        width = min(column * 0.9, room * ASPECT)
        return cls(head, scores.translated(0, -line), scores, left, column, width)

    @property
    def size(self) -> float:
        return self.totals.height() * 0.56


class Scratchpad(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Column] = []
        self.headline = ""
        self._players = 2
        self.setMinimumHeight(190)
        self.setAccessibleName("Scratchpad")

    def show_play(self, view: Pegging) -> None:
        self.entries, self.headline = entries(view), view.call
        self._players, names = view.play.players, view.names
        spoken = (
            f"{names[e.seat]}: {e.card.name}, {e.total} {e.score}" for e in self.entries if e.card
        )
        self.setAccessibleDescription(". ".join((*spoken, view.call)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ruling = _Ruling.of(QRectF(self.rect()), max(2 * HAND_SIZE, len(self.entries)))
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            self._paint_head(painter, ruling.head)
            _paint_paper(painter, ruling)
            for place, entry in enumerate(self.entries):
                x = ruling.left + (place + 0.5) * ruling.column
                _paint_entry(painter, ruling, x, entry, entry.seat % sides_for(self._players))

    def _paint_head(self, painter: QPainter, head: QRectF) -> None:
        size = head.height() * 0.5
        small, title = max(12, size * 0.62), "SCRATCHPAD "
        rest = head.adjusted(text_width(title, small, bold=True), 0, 0, 0)
        # A long call needs the room more than the title does.
        if text_width(self.headline, size, bold=True) < rest.width():
            draw_text(painter, head, title, small, COLORS.on_felt_muted, bold=True, align=LEFT)
        draw_text(
            painter, head, self.headline, size, COLORS.highlight, bold=True, align=RIGHT, wrap=True
        )


def _paint_paper(painter: QPainter, ruling: _Ruling) -> None:
    fill_rounded(painter, ruling.totals.united(ruling.scores), 9, COLORS.paper)
    painter.setPen(QColor(COLORS.outline))
    rule = ruling.scores.adjusted(10, 0, -10, 0)
    painter.drawLine(rule.topLeft(), rule.topRight())
    size = max(13, ruling.size * 0.54, min(scaled(13), ruling.size * 0.8))
    room = ruling.left - ruling.totals.left() - 10
    totals = "Running total" if text_width("Running", size * 0.8, bold=True) < room else "Total"
    for line, name in ((ruling.totals, totals), (ruling.scores, "Score")):
        where = QRectF(line.left() + 10, line.top(), room, line.height())
        draw_text(painter, where, name, size, COLORS.muted, bold=True, align=LEFT, wrap=True)


def _paint_entry(painter: QPainter, ruling: _Ruling, x: float, entry: Column, side: int) -> None:
    width, size = ruling.card_width, min(ruling.size, ruling.column * 0.62)
    top = ruling.totals.top() - size * 0.9 - width / ASPECT
    face = QRectF(x - width / 2, top, width, width / ASPECT)
    if entry.after_reset:
        painter.setPen(QPen(QColor(COLORS.outline), 1.5, Qt.PenStyle.DashLine))
        edge = x - ruling.column / 2
        painter.drawLine(QPointF(edge, top), QPointF(edge, ruling.scores.bottom() - 4))
    if entry.card:
        lifted = entry.scoring or entry.score == UNKNOWN
        paint_peg(painter, QPointF(x, face.bottom() + size * 0.45), size * 0.25, side)
        face.translate(0, -width * 0.07 * lifted)
        paint_card(painter, face, entry.card, lifted=lifted, dimmed=entry.cleared and not lifted)
    total = around(x, ruling.totals.center().y(), ruling.column, size * 1.5)
    color = COLORS.muted if entry.cleared else COLORS.ink
    draw_text(painter, total, entry.total, size, color, bold=not entry.cleared)
    if entry.cleared:
        painter.setPen(QPen(QColor(color), 1.2))
        stroke = QPointF(size * 0.7, -size * 0.2)
        painter.drawLine(total.center() - stroke, total.center() + stroke)
    score = total.translated(0, ruling.totals.height())
    draw_text(painter, score, entry.score, size * 0.92, COLORS.sides[side], bold=True)
