"""The green cloth, with labeled piles of cards that can be clicked and lifted."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cribtutor.activities.scene import STARTER, Rows
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.show import Places
from cribtutor.rules.show_words import Working
from cribtutor.ui.art.card_art import corner_radius, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import (
    RISE,
    Placed,
    face_up,
    lay_out,
    paint_caption_above,
    paint_caption_beside,
    paint_piles,
)
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import color_of, fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.keyboard import text_of

# Room around a card for its focus ring.
RING = 4
_KEY = 19
_MARGIN = 16
# The height of five cards, as a share of the width that they fill.
_ROW_SHAPE = 0.24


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
                # A solid ring would look as if the card had been chosen.
                painter.setPen(QPen(color_of(COLORS.focus_on_felt), 2, Qt.PenStyle.DotLine))
                reach, radius = RING - 1, corner_radius(face) + RING
                painter.drawRoundedRect(face.adjusted(-reach, -reach, reach, reach), radius, radius)
            paint_card(painter, face, self.card, lifted=self.isChecked(), dimmed=self.dimmed)
            if self.key:
                side = max(_KEY, face.width() * 0.22, min(scaled(_KEY), face.width() * 0.4))
                cap = QRectF(face.left() - RING, face.bottom() + RING - side, side, side)
                fill_rounded(painter, cap, 4, COLORS.rail, COLORS.on_felt_muted)
                draw_text(painter, cap, self.key, side * 0.68, COLORS.on_felt)


def click_by_key(cards: Sequence[CardButton], event: QKeyEvent) -> bool:
    """The keys 1 to 9 click the cards, from the left."""
    card = dict(zip("123456789", cards, strict=False)).get(text_of(event))
    if card:
        card.setFocus()
        card.click()
    return card is not None


def _caption_height(above: bool) -> float:
    return scaled(17) if above else 0


class Felt(QWidget):
    """A click lifts a card or lays it back. Face-up cards are numbered by place, from 0."""

    card_clicked = Signal(int)
    laid_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[CardButton] = []
        self._rows: Rows = ()
        self._placed: list[Placed] = []
        self._caption: Working | None = None
        self._caption_share, self._caption_above = 0.0, False
        self.setMinimumHeight(110)

    def show_rows(self, rows: Rows) -> None:
        if rows != self._rows:
            self._rows = rows
            self._make_cards()
            self._lay_out()
        self.show_keys(shown=False)
        self.lift(())

    def show_keys(self, *, shown: bool = True, starter: bool = False) -> None:
        for place, card in enumerate(self.cards):
            card.key = str(place + 1) if shown and (starter or card.pile != STARTER) else ""

    def fit(self, size: QSize, share: float, *, above: bool) -> None:
        """With room for a caption: a share of the width on the left, or a line above."""
        moved = (share, above) != (self._caption_share, self._caption_above)
        self._caption_share, self._caption_above = share, above
        if size != self.size():
            self.resize(size)
        elif moved:
            self._lay_out()

    def height_for_row(self, width: int, *, above: bool) -> float:
        """At which a hand and its starter fill this width."""
        return width * _ROW_SHAPE + self._label_height + _caption_height(above) + _MARGIN

    @property
    def lifted(self) -> Places:
        return tuple(place for place, card in enumerate(self.cards) if card.isChecked())

    @property
    def lifted_cards(self) -> Cards:
        return tuple(self.cards[place].card for place in self.lifted)

    def lift_cards(self, cards: Collection[object]) -> None:
        """Of two equal cards without suits, only as many as are given."""
        wanted, lifted = list(cards), []
        for place, button in enumerate(self.cards):
            if button.card in wanted:
                wanted.remove(button.card)
                lifted.append(place)
        self.lift(lifted)

    def lift(self, places: Collection[int], caption: Working | None = None) -> None:
        """With a caption, the other cards are dimmed."""
        self._caption = caption
        for place, card in enumerate(self.cards):
            card.setChecked(place in places)
            card.dimmed = caption is not None and place not in places
        self.update()

    def focus_cards(self) -> None:
        if self.cards:
            self.cards[0].setFocus()

    def click_by_key(self, event: QKeyEvent) -> bool:
        return click_by_key(self.cards, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.click_by_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            paint_piles(painter, self._placed, QRectF(self.rect()))
            if self._caption and self.cards:
                self._paint_caption(painter, self._caption)

    def _make_cards(self) -> None:
        """Buttons are reused, since making them is most of the cost of showing new cards."""
        piles = (pile for row in self._rows for pile in row if not pile.face_down)
        wanted = [(card, pile.label) for pile in piles for card in pile.cards]
        for spare in self.cards[len(wanted) :]:
            spare.hide()
            spare.deleteLater()
        del self.cards[len(wanted) :]
        for place, (card, pile) in enumerate(wanted):
            if place == len(self.cards):
                self.cards.append(CardButton(self))
                self.cards[place].clicked.connect(lambda _=False, place=place: self._clicked(place))
            self.cards[place].show_card(card, pile)

    def _clicked(self, place: int) -> None:
        if self._caption:
            self.lift((place,))
        self.card_clicked.emit(place)

    @property
    def _label_height(self) -> float:
        row = self.height() / max(1, len(self._rows))
        return max(20, min(scaled(20), self.width() / 14, row / 5))

    def _lay_out(self) -> None:
        left = max(_MARGIN, self.width() * self._caption_share)
        area = QRectF(self.rect()).adjusted(left, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
        area.setTop(area.top() + _caption_height(self._caption_above))
        self._placed = lay_out(self._rows, area, self._label_height)
        for card, (_, slot) in zip(self.cards, face_up(self._placed), strict=True):
            card.place(slot)
        self.laid_out.emit()

    def _paint_caption(self, painter: QPainter, caption: Working) -> None:
        whole = QRectF(self.rect()).adjusted(_MARGIN, 0, -_MARGIN, 0)
        if self._caption_above:
            line = QRectF(whole.left(), _MARGIN / 3, whole.width(), _caption_height(above=True))
            paint_caption_above(painter, line, caption)
        else:
            whole.setRight(self.cards[0].x() - _MARGIN)
            paint_caption_beside(painter, whole, caption)
