"""Beside the teacher’s preview: the notes, and the cards that can be swapped."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.rules.cards import Card, Cards
from cribtutor.ui.art.slide_art import plain_words
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Panel, Switch, quiet_button
from cribtutor.ui.controls.deck_picker import DeckPicker
from cribtutor.ui.controls.flow import Flow


class Notes(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.private = Switch("Show my notes", on=True)
        self.private.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.answer, self.say, self.upcoming = (Label(wrap=True) for _ in range(3))
        parts = zip(("ANSWER", "SAY", "NEXT"), (self.answer, self.say, self.upcoming), strict=True)
        notes = (column(Label(name, "eyebrow"), words, spacing=2) for name, words in parts)
        words = scrolling(holding(column(*notes, None, spacing=12)))
        self.setLayout(column(self.private, (holding(column(words)), 1), margin=10))
        self.private.toggled.connect(words.setVisible)

    def show_notes(self, presentation: Presentation) -> None:
        slide, upcoming = presentation.slide, presentation.upcoming
        self.answer.setText(slide.answer or "–")
        self.say.setText(slide.say or "–")
        if upcoming is None:
            self.upcoming.setText(
                "Enter the claim." if presentation.waiting else "That is the end."
            )
        elif upcoming.title != slide.title:
            self.upcoming.setText(upcoming.title)
        else:
            self.upcoming.setText(plain_words(upcoming) or upcoming.say)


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
            self._row.addWidget(Flow(self.cards, 3))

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
