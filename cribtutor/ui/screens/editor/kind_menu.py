"""Choosing what kind of step to add."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from cribtutor.activities.editor.forms import GROUPS
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import Part, column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label, Panel

_SIDE_BY_SIDE = 400


class KindMenu(Panel):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.cancel = Button("Cancel")
        self.buttons: dict[str, Button] = {}
        self._lines: list[QBoxLayout] = []
        parts: list[Part] = []
        for group, kinds in GROUPS.items():
            parts.append(Label(group.upper(), "eyebrow", wrap=True))
            for tag, kind in kinds.items():
                button = self.buttons[tag] = Button(kind.name, partial(self.chosen.emit, tag))
                button.setAccessibleDescription(kind.about)
                self._lines.append(row(button, (Label(kind.about, "muted", wrap=True), 1)))
                parts.append(self._lines[-1])
        head = row((Label("What kind of step?", "heading", wrap=True), 1), self.cancel)
        self._scroller = scrolling(holding(column(*parts, None)))
        self.setLayout(column(head, (self._scroller, 1), margin=12))

    def take_focus(self) -> None:
        self._scroller.ensureVisible(0, 0)
        next(iter(self.buttons.values())).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        widest = max(button.sizeHint().width() for button in self.buttons.values())
        for line, button in zip(self._lines, self.buttons.values(), strict=True):
            button.setMinimumWidth(widest)
            stack_when(line, self.width() < scaled(_SIDE_BY_SIDE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel.click()
        else:
            super().keyPressEvent(event)
