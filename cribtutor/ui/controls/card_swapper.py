"""A row of cards as buttons, any of which can be changed for another of the deck."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from cribtutor.rules.cards import Card, Cards
from cribtutor.ui.controls.arranging import clear, row
from cribtutor.ui.controls.basic import Button, quiet_button
from cribtutor.ui.controls.deck_picker import DeckPicker
from cribtutor.ui.controls.flow import Flow


class CardSwapper(QWidget):
    """`swap` takes the place of a card, and the card chosen for it. `verb` names the buttons."""

    def __init__(self, verb: str, swap: Callable[[int, Card], None]) -> None:
        super().__init__()
        self._verb, self._swap, self._place = verb, swap, 0
        self.shown: Cards = ()
        self.cards: list[Button] = []
        self.picker, self._row = DeckPicker(self, self._picked), row()
        self.setLayout(self._row)

    def show_cards(self, cards: Cards, doubtful: Collection[Card] = ()) -> None:
        self.setVisible(bool(cards))
        if cards != self.shown:
            self.shown = cards
            clear(self._row)
            self.cards = [self._button(place, card) for place, card in enumerate(cards)]
            if cards:
                self._row.addWidget(Flow(self.cards, 3))
        for button, card in zip(self.cards, cards, strict=True):
            button.setText(f"{card.label}?" if card in doubtful else card.label)

    def _button(self, place: int, card: Card) -> Button:
        button = quiet_button(card.label, partial(self._pick_for, place), "narrow")
        button.setAccessibleName(f"{self._verb} the {card.name}")
        button.setToolTip(button.accessibleName())
        return button

    def _pick_for(self, place: int) -> None:
        self._place, card = place, self.shown[place]
        self.picker.mark((card,), ())
        self.picker.open()
        self.picker.cards.get(card, self.picker.done).setFocus()

    def _picked(self, card: Card) -> None:
        self.picker.dismiss()
        self._swap(self._place, card)
