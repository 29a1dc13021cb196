"""Every score of a game, newest first, under a heading for each deal."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from cribtutor.activities.narrator import reason_for
from cribtutor.rules.actions import Source
from cribtutor.rules.events import Scored
from cribtutor.rules.game import Game
from cribtutor.rules.words import shortened
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.basic import is_enter
from cribtutor.ui.controls.row_list import RowList

_ROW = 31
# Any narrower, and two lines would not hold a reason, so it is cut short instead.
_LEAST_TO_WRAP = 80


class ScoreLog(RowList):
    """A line is an entry, or the number of a deal."""

    opened = Signal(object)
    least_row = _ROW
    least_width = 230

    def __init__(self) -> None:
        super().__init__("Log")
        self.lines: list[Scored | int] = []
        self._game: Game
        self.clicked.connect(self._open)

    def show_game(self, game: Game) -> None:
        self._game, self.lines, deal = game, [game.deal], game.deal
        for entry in reversed(game.log):
            self.lines += [entry] if entry.deal == deal else [entry.deal, entry]
            deal = entry.deal
        self.set_rows([self._said(line) for line in self.lines])

    @property
    def _tallest_row(self) -> float:
        return _ROW

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        line = self.lines[index]
        if index == self.current:
            fill_rounded(painter, rect, 6, COLORS.quiet_wash)
        if isinstance(line, int):
            head = rect.adjusted(8, 0, 0, 0)
            draw_text(painter, head, f"DEAL {line}", 12, COLORS.muted, bold=True, align=LEFT)
            return
        side = self._game.side(line.seat)
        paint_peg(painter, QPointF(rect.left() + 15, rect.center().y()), 6.5, side)
        words, points = rect.adjusted(30, 0, -78, 0), rect.adjusted(0, 0, -40, 0)
        wrap = words.width() >= _LEAST_TO_WRAP
        draw_text(painter, words, self._words(line), 15, COLORS.ink, align=LEFT, wrap=wrap)
        draw_text(
            painter, points, f"{line.points:+}", 15, COLORS.sides[side], bold=True, align=RIGHT
        )
        draw_text(
            painter, rect.adjusted(0, 0, -5, 0), str(line.total), 15, COLORS.muted, align=RIGHT
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if self.current is not None:
            self.opened.emit(self.lines[self.current])

    def _words(self, entry: Scored) -> str:
        name = shortened(self._game.agreement.names[entry.seat])
        if entry.source is Source.BOARD:
            return name
        return f"{name}: {reason_for(entry)}" if self.width() > scaled(500) else reason_for(entry)

    def _said(self, line: Scored | int) -> str:
        if isinstance(line, int):
            return f"Deal {line}"
        name = self._game.agreement.names[line.seat]
        return f"{name}, {reason_for(line)}, {line.points}, to {line.total}"
