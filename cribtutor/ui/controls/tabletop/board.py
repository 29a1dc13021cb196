"""The board, on which the back peg leapfrogs the front one."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import shortened
from cribtutor.ui.art.board_art import (
    BoardLayout,
    paint_holes,
    paint_legend,
    paint_markings,
    paint_pegs,
    paint_wood,
)
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.basic import announce
from cribtutor.ui.controls.motion import Motion


class Board(QWidget):
    def __init__(self, *, legend: bool = True) -> None:
        super().__init__()
        self.ledger = self._before = Ledger()
        self.jump = Motion(self, 380)
        self._legend = legend
        self._entries: list[str] = []
        self._bare: tuple[object, QPixmap] | None = None
        self.setMinimumHeight(104)
        self.setAccessibleName("Board")

    def show_ledger(self, ledger: Ledger, names: Sequence[str]) -> None:
        shown = (self.ledger, self._entries)
        self._entries = [
            f"{shortened(name, 10)}: {n}" for name, n in zip(names, ledger.scores, strict=True)
        ]
        self.setAccessibleDescription(f"{', '.join(self._entries)}. Game is {ledger.target}.")
        if ledger != self.ledger:
            self._before = self.ledger if len(ledger.pegs) == len(self.ledger.pegs) else ledger
            self.ledger = ledger
            self.jump.play()
            announce(self, ", ".join(self._entries))
        if shown != (self.ledger, self._entries) and self.jump.share == 1:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = BoardLayout(QRectF(self.rect()), len(self.ledger.pegs), self.ledger.target)
        bare = self._bare_board(layout)
        with painter_on(self) as painter:
            painter.drawPixmap(0, 0, bare)
            if self._legend and self._entries:
                paint_legend(painter, layout, self._entries)
            for side, pegs in enumerate(self.ledger.pegs):
                before = self._before.pegs[side]
                leaps = pegs.back == before.front < pegs.front
                paint_pegs(painter, layout, side, pegs, before, self.jump.share if leaps else 1)

    def _bare_board(self, layout: BoardLayout) -> QPixmap:
        """Hundreds of holes are too many to draw again for each frame of a jump."""
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, layout.tracks, layout.target, COLORS.wood)
        if self._bare is None or self._bare[0] != key:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with painter_on(pixmap) as painter:
                paint_wood(painter, layout)
                paint_holes(painter, layout)
                paint_markings(painter, layout, self.ledger)
            self._bare = (key, pixmap)
        return self._bare[1]
