"""The whole deck laid out, for choosing cards with the pointer."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from cribtutor.rules.cards import DECK, Card, Suit
from cribtutor.ui.art.card_art import paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.art.theme import TARGET
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import ARROWS, Button, Label
from cribtutor.ui.controls.popover import Popover

_PICKED = "#80f5b83d"


class _DeckCard(Button):
    def __init__(self, card: Card, on_click: Callable[[], None]) -> None:
        super().__init__("", on_click)
        self._card = card
        self.setCheckable(True)
        self.setFixedSize(TARGET + 2, TARGET + 16)
        self.setAccessibleName(card.name)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, picked = QRectF(self.rect()), self.isChecked()
        with painter_on(self) as painter:
            if self.hasFocus() or picked:
                fill_rounded(painter, rect, 6, COLORS.focus if self.hasFocus() else COLORS.accent)
            face = rect.adjusted(2, 2, -2, -2)
            paint_card(painter, face, self._card, lifted=picked, dimmed=not self.isEnabled())
            if picked:
                fill_rounded(painter, face, 4, _PICKED)


class DeckPicker(Popover):
    def __init__(
        self,
        anchor: QWidget,
        toggle: Callable[[Card], None],
        clear: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(anchor)
        self.cards = {card: _DeckCard(card, partial(toggle, card)) for card in DECK}
        grid = QGridLayout()
        grid.setSpacing(1)
        for line, suit in enumerate(Suit):
            for card in (card for card in DECK if card.suit is suit):
                grid.addWidget(self.cards[card], line, card.rank - 1)
        self.clear, self.done = Button("Clear", clear), Button("Done", self.dismiss, "primary")
        advice = Label("Click a card to take it, and again to put it back.", "muted")
        self.setLayout(column(grid, row(advice, None, self.clear, self.done), margin=10))
        for part in (advice, self.clear):
            part.setVisible(clear is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = [place for place, card in enumerate(self.cards.values()) if card.hasFocus()]
        if focused and event.key() in ARROWS:
            across, down = ARROWS[event.key()]
            self.cards[DECK[(focused[0] + across * len(Suit) + down) % len(DECK)]].setFocus()
        else:
            super().keyPressEvent(event)

    def mark(self, picked: Collection[Card], taken: Collection[Card]) -> None:
        for card, button in self.cards.items():
            button.setChecked(card in picked)
            button.setEnabled(card not in taken)
