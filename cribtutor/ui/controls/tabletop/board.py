"""The board, on which the back peg leapfrogs the front one."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import shortened
from cribtutor.ui.art.board_art import (
    BoardLayout,
    paint_board,
    paint_frame,
    paint_legend,
    paint_pegs,
)
from cribtutor.ui.art.painting import painter_on, stamp
from cribtutor.ui.controls.motion import Motion


class Board(QWidget):
    def __init__(self, *, legend: bool = True) -> None:
        super().__init__()
        self.ledger = self._before = Ledger()
        self.jump = Motion(self, 380)
        self._legend, self._framed = legend, range(0)
        self._entries: list[str] = []
        self.setMinimumHeight(104)
        self.setAccessibleName("Board")

    def show_ledger(self, ledger: Ledger, names: Sequence[str]) -> None:
        shown = (self.ledger, self._entries)
        self._entries = [
            f"{shortened(name, 10)}: {n}" for name, n in zip(names, ledger.scores, strict=True)
        ]
        self.setAccessibleDescription(f"{', '.join(self._entries)}. Game is {ledger.target}.")
        if ledger != self.ledger:
            self._before, self.ledger = self.ledger, ledger
            self.jump.play()
        if shown != (self.ledger, self._entries) and self.jump.share == 1:
            self.update()

    def frame(self, holes: range) -> None:
        if holes != self._framed:
            self._framed = holes
            self.update()

    def board_layout(self) -> BoardLayout:
        return BoardLayout(QRectF(self.rect()), len(self.ledger.pegs), self.ledger.target)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = self.board_layout()
        with painter_on(self) as painter:
            # Hundreds of holes are too many to draw again for each frame of a jump.
            stamp(painter, layout.rect, _paint_bare, layout.tracks, layout.target)
            if self._legend and self._entries:
                paint_legend(painter, layout, self._entries)
            paint_frame(painter, layout, self._framed)
            paint_pegs(painter, layout, self.ledger, self._before, self.jump.share)


def _paint_bare(painter: QPainter, rect: QRectF, tracks: int, target: int) -> None:
    paint_board(painter, BoardLayout(rect, tracks, target))
