"""A few cards as a picture."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.scene import Pile
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.progress_art import paint_fan


class Fan(QWidget):
    def __init__(
        self, piles: Sequence[Pile] = (), height: int = 84, *, centered: bool = False
    ) -> None:
        super().__init__()
        self._centered = centered
        self.setMinimumSize(120, height)
        self.show_piles(piles)

    def show_piles(self, piles: Sequence[Pile]) -> None:
        self._piles = piles
        faces = (card.name for pile in piles if not pile.face_down for card in pile.cards)
        self.setAccessibleName(", ".join(faces))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            paint_fan(
                painter,
                QRectF(self.rect()).adjusted(1, 1, -1, -3),
                self._piles,
                centered=self._centered,
            )
