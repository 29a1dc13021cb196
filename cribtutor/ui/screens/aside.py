"""A page that is looked at in passing."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.shell.navigator import links


class Aside(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.leave = Button("Close", lambda: links(self).close_aside())
        self._head = row(Label(title, "title"), None, self.leave)

    def arrange(self, body: QLayout) -> None:
        self._scroller = scrolling(holding(body))
        self.setLayout(column(self._head, (self._scroller, 1), spacing=14, margin=MARGIN))

    def enter(self) -> None:
        self.leave.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave.click()
        elif event.key() in (
            Qt.Key.Key_Up,
            Qt.Key.Key_Down,
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        ):
            self._scroller.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
