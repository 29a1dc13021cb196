"""Labels, buttons and panels in the house style, whose text is never taken for markup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QScrollArea, QWidget

from cribtutor.ui.theme import TARGET, set_look


class Label(QLabel):
    def __init__(self, text: str = "", look: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)
        self.setProperty("look", look)


class Button(QPushButton):
    """A push button that Enter presses as well as Space."""

    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, look: str = ""
    ) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("look", look)
        self.setMinimumSize(TARGET, TARGET)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if on_click:
            # Without the lambda, `clicked` would pass False into a default argument.
            self.clicked.connect(lambda: on_click())

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Panel(QFrame):
    """A rounded box: "panel" (white), "felt", or the wash "right", "missed", "wrong", "quiet"."""

    def __init__(self, look: str = "panel") -> None:
        super().__init__()
        set_look(self, look)


def scrolling(content: QWidget) -> QScrollArea:
    """Let content that is too tall for the window scroll instead of being clipped."""
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
