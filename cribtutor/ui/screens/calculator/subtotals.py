"""A hand’s five subtotals with the reason for each, and the suits that they still depend on."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.learning.counting.suits import SuitQuestion
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import Kind, Show
from cribtutor.rules.show_words import reason
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Button, Label, Panel


class Subtotals(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points = {kind: Label("", "heading") for kind in Kind}
        self.reasons = {kind: Label("", "muted", wrap=True) for kind in Kind}
        lines = []
        for kind in Kind:
            self.points[kind].setAlignment(Qt.AlignmentFlag.AlignRight)
            words = column(Label(kind.heading.title(), "strong"), self.reasons[kind], spacing=0)
            lines.append(row(self.points[kind], (words, 1), spacing=12))
        self.setLayout(column(*lines, spacing=6))

    def show_count(self, show: Show) -> None:
        for kind in Kind:
            self.points[kind].setFixedWidth(scaled(30))
            self.points[kind].setText(str(show.subtotal(kind)))
            self.reasons[kind].setText(reason(show, kind))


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
