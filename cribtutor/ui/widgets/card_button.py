"""A card that can be focused, clicked and lifted."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cribtutor.rules.cards import Card
from cribtutor.ui.colors import COLORS
from cribtutor.ui.theme import scaled
from cribtutor.ui.widgets.card_art import corner_radius, paint_card
from cribtutor.ui.widgets.lettering import draw_text
from cribtutor.ui.widgets.painting import fill_rounded, painter_on

# Room around the card for its focus ring, and how far it rises as a share of its height.
RING = 4
RISE = 0.08
_KEY = 19


class CardButton(QAbstractButton):
    """Checked means lifted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card
        self.pile = ""
        self.dimmed = False
        self.key = ""
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_card(self, card: Card, pile: str) -> None:
        self.card, self.pile = card, pile
        self.show()
        self.setAccessibleName(f"{card.name}, {pile.lower()}" if pile else card.name)

    def place(self, rect: QRectF) -> None:
        """Lie at `rect`, with room above to rise."""
        self.setGeometry(rect.adjusted(-RING, -RING - rect.height() * RISE, RING, RING).toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)
        rise = room.height() * RISE / (1 + RISE)
        face = room.adjusted(0, 0, 0, -rise).translated(0, 0 if self.isChecked() else rise)
        with painter_on(self) as painter:
            if self.hasFocus():
                ring, color = face.adjusted(-RING, -RING, RING, RING), COLORS.focus_on_felt
                fill_rounded(painter, ring, corner_radius(face) + RING, COLORS.felt, color, 2.5)
            paint_card(painter, face, self.card, lifted=self.isChecked(), dimmed=self.dimmed)
            if self.key:
                side = max(_KEY, face.width() * 0.22, min(scaled(_KEY), face.width() * 0.4))
                cap = QRectF(face.left() - RING, face.bottom() + RING - side, side, side)
                fill_rounded(painter, cap, 4, COLORS.rail, COLORS.on_felt_muted)
                draw_text(painter, cap, self.key, side * 0.68, COLORS.on_felt)
