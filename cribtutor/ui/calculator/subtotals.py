"""A hand's score, and its five subtotals with the reason for each."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cribtutor.rules.calls import reason
from cribtutor.rules.show import Kind, Show
from cribtutor.ui.theme import scaled
from cribtutor.ui.widgets.arranging import column, row
from cribtutor.ui.widgets.controls import Label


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
