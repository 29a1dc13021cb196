"""Asks for one card's suit."""

from functools import partial

from PySide6.QtCore import Signal

from cribtutor.learning.suits import SuitQuestion
from cribtutor.rules.cards import Suit
from cribtutor.ui.widgets.arranging import column, row
from cribtutor.ui.widgets.controls import Button, Label, Panel


class SuitAsker(Panel):
    answered = Signal(object)

    def __init__(self) -> None:
        super().__init__("quiet")
        self.prompt = Label(wrap=True)
        self.buttons: dict[Suit, Button] = {}
        for suit in Suit:
            self.buttons[suit] = Button(suit.symbol, partial(self.answered.emit, suit), "suit")
            self.buttons[suit].setAccessibleName(suit.word)
        self.setLayout(column(self.prompt, row(*self.buttons.values(), spacing=6), margin=10))

    def ask(self, question: SuitQuestion | None) -> None:
        self.setVisible(question is not None)
        if question:
            self.prompt.setText(question.prompt)
            for suit, button in self.buttons.items():
                button.setEnabled(suit in question.suits)
