"""One side in the far view: its name and score as large as will fit, over its pegging buttons."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.rules.game import Game
from cribtutor.rules.show import BEST_SCORE
from cribtutor.ui.art.board_art import paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.number_field import NumberPad

_COMMON_SCORES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)
_MARGIN = 12
# Every score is sized for the widest, so that the figures never change size during a game.
_WIDEST_SCORE = "120"


class FarSide(QWidget):
    pegged = Signal(int)

    def __init__(self, side: int) -> None:
        super().__init__()
        self._side, self._won = side, False
        self._name = self._score = self._status = ""
        self.buttons = {
            n: quiet_button(f"+{n}", partial(self.pegged.emit, n), "key") for n in _COMMON_SCORES
        }
        self.more = quiet_button("…", lambda: self.pad.open(), "key")
        self.more.setAccessibleName("More points")
        self.pad = NumberPad(self.more, range(9, BEST_SCORE + 1), self.pegged.emit)
        self._keys = Flow((*self.buttons.values(), self.more), 3, columns=len(self.buttons) + 1)
        self.setLayout(column(None, self._keys, margin=_MARGIN))

    def show_game(self, game: Game, status: str) -> None:
        self._name, self._status = game.agreement.side_names[self._side], status
        self._score = str(game.ledger.scores[self._side])
        self._won = game.ledger.winner == self._side
        self.setAccessibleName(f"{self._name}: {self._score}")
        self.setAccessibleDescription(status)
        self._keys.setEnabled(not game.over)
        for points, button in self.buttons.items():
            button.setAccessibleName(f"Peg {points} for {self._name}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        color = COLORS.sides[self._side]
        width, height = self.width() - 4 * _MARGIN, self._keys.y() - 2 * _MARGIN
        name = QRectF(2 * _MARGIN, _MARGIN, width, height * 0.22)
        score = QRectF(name.left(), name.bottom(), width, height * 0.65)
        status = QRectF(name.left(), score.bottom(), width, height * 0.13)
        score_size = _fitting(_WIDEST_SCORE, score.height() * 1.1, width)
        status_size = min(status.height() * 0.8, width / 14)
        edge = (COLORS.highlight, 10) if self._won else (color, 3)
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 16, COLORS.panel, *edge)
            self._paint_name(painter, name)
            draw_text(painter, score, self._score, score_size, color, bold=True)
            draw_text(painter, status, self._status, status_size, COLORS.ink)

    def _paint_name(self, painter: QPainter, room: QRectF) -> None:
        """Centered, after its peg. A long one shrinks, but is cut short rather than made tiny."""
        largest = room.height() * 0.8
        peg = largest * 0.3
        indent = peg * 3.5
        size = max(_fitting(self._name, largest, room.width() - indent), largest * 0.6)
        spare = max(0, room.width() - indent - text_width(self._name, size, bold=True)) / 2
        paint_peg(painter, QPointF(room.left() + spare + peg, room.center().y()), peg, self._side)
        words = room.adjusted(spare + indent, 0, 0, 0)
        draw_text(painter, words, self._name, size, COLORS.sides[self._side], bold=True, align=LEFT)


def _fitting(text: str, size: float, width: float) -> float:
    """`size`, or as much less as lets bold text fit in `width`."""
    return size * min(1.0, width / max(1.0, text_width(text, size, bold=True)))
