"""A game's race: each side's score after every entry of the log."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cribtutor.rules.game import Game
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.zooming import zoomed


class RaceChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.game: Game | None = None
        self.setAccessibleName("The race")

    def show_game(self, game: Game | None) -> None:
        self.game = game
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 30 + scaled(44))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, 560) as (painter, whole):
            fill_rounded(painter, whole, 12, COLORS.panel, COLORS.line)
            if self.game:
                self._paint_race(painter, whole, self.game)

    def _paint_race(self, painter: QPainter, whole: QRectF, game: Game) -> None:
        plot, ledger = whole.adjusted(46, 16, -190, -26), game.ledger

        def at(entry: int, score: int) -> QPointF:
            x = plot.left() + plot.width() * entry / max(1, len(game.log))
            return QPointF(x, plot.bottom() - plot.height() * score / ledger.target)

        for score in (0, *ledger.skunk_lines.values(), ledger.target):
            y = at(0, score).y()
            painter.setPen(QColor(COLORS.line))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            draw_text(painter, QRectF(0, y - 9, 38, 18), str(score), 13, COLORS.muted, align=RIGHT)
        firsts = {entry.deal: place for place, entry in reversed(list(enumerate(game.log)))}
        for deal, place in firsts.items():
            under = QRectF(at(place, 0).x(), plot.bottom() + 3, 60, 18)
            label = f"Deal {deal}" if len(firsts) * 80 < plot.width() else str(deal)
            draw_text(painter, under, label, 12, COLORS.muted, align=LEFT)
        for side, name in enumerate(game.agreement.side_names):
            score = game.agreement.ledger().scores[side]
            points = [at(0, score)]
            for place, entry in enumerate(game.log, start=1):
                score = entry.total if game.side(entry.seat) == side else score
                points.append(at(place, score))
            dashes = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)[side]
            painter.setPen(QPen(QColor(COLORS.sides[side]), 2.5, dashes))
            painter.drawPolyline(points)
            paint_peg(painter, points[-1], 6, side)
            line = QRectF(plot.right() + 44, plot.top() + side * 28, 140, 24)
            paint_peg(painter, QPointF(line.left() - 13, line.center().y()), 6, side)
            draw_text(painter, line, f"{score}  {name}", 15, COLORS.ink, bold=True, align=LEFT)
