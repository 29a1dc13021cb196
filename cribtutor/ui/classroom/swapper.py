"""The cards being presented, any of which the teacher can change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cribtutor.rules.cards import Card, Cards
from cribtutor.ui.widgets.arranging import clear, row
from cribtutor.ui.widgets.controls import Button, Label, quiet_button
from cribtutor.ui.widgets.deck_picker import DeckPicker
from cribtutor.ui.widgets.wrapping import Wrapping


class Swapper(QWidget):
    def __init__(self, swap: Callable[[int, Card], None], keep_hand: Callable[[], object]) -> None:
        super().__init__()
        self._swap, self._place = swap, 0
        self._shown: Cards = ()
        self.cards: list[Button] = []
        self.keep = quiet_button("Add to my list", keep_hand)
        self.picker, self._row = DeckPicker(self, self._picked), row()
        self.setLayout(row(Label("Swap", "strong"), (self._row, 1), self.keep))

    def show_cards(self, cards: Cards, *, is_hand: bool) -> None:
        self.setVisible(bool(cards))
        self.keep.setVisible(is_hand)
        if cards and cards != self._shown:
            self._shown = cards
            clear(self._row)
            self.cards = [self._button(place, card) for place, card in enumerate(cards)]
            self._row.addWidget(Wrapping(self.cards, 3))

    def _button(self, place: int, card: Card) -> Button:
        button = quiet_button(card.label, partial(self._pick_for, place), "narrow")
        button.setAccessibleName(f"Swap the {card.name}")
        return button

    def _pick_for(self, place: int) -> None:
        self._place, card = place, self._shown[place]
        self.picker.mark((card,), ())
        self.picker.open()
        self.picker.cards.get(card, self.picker.done).setFocus()

    def _picked(self, card: Card) -> None:
        self.picker.dismiss()
        self._swap(self._place, card)
