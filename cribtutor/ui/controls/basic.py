"""Labels, buttons and panels in the house style, whose text is never taken for markup."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QFrame,
    QLabel,
    QPushButton,
    QWidget,
)

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import TARGET, set_look

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Label(QLabel):
    def __init__(self, text: str = "", look: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)
        self.setProperty("look", look)

    def say(self, text: str) -> None:
        """Show the text, or take up no room if there is none. An error is announced too."""
        if text and self.property("look") == "error":
            announce(self, text)
        self.setText(text)
        self.setVisible(bool(text))

    def minimumSizeHint(self) -> QSize:
        """Left to itself, a wrapped label lets a crowded layout cut off its last lines."""
        least = super().minimumSizeHint()
        if self.wordWrap() and self.isVisible():
            least.setHeight(self.heightForWidth(self.width()))
        return least

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.wordWrap() and event.size().width() != event.oldSize().width():
            self.updateGeometry()


class Outcome(Label):
    """A line that says how something the user asked for turned out."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.failed = False
        self.hide()

    @contextmanager
    def of(self, success: str = "") -> Iterator[None]:
        """Show `success` if the block ends well, or else the refusal that stopped it."""
        try:
            yield
        except CribbageError as error:
            self.report(str(error), failed=True)
        else:
            self.report(success)

    def report(self, words: str, *, failed: bool = False) -> None:
        self.failed = failed
        set_look(self, "error" if failed else "right")
        self.say(words)
        announce(self, words)


class Button(QPushButton):
    """A push button that Enter presses as well as Space."""

    _last_pressed: "ClassVar[weakref.ref[Button] | None]" = None

    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, look: str = ""
    ) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("look", look)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if on_click:
            # Without the lambda, `clicked` would pass False into a default argument.
            self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(TARGET, TARGET))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_pressed = weakref.ref(self)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double tap is not for a button that the first half brought up."""
        if Button._last_pressed and Button._last_pressed() is self:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _pressed_or_passed_on(self, event):
            super().keyPressEvent(event)


class Switch(QCheckBox):
    """A check box as large as a button, all of which can be clicked."""

    def __init__(self, text: str, *, on: bool = False) -> None:
        super().__init__(text)
        self.setChecked(on)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _pressed_or_passed_on(self, event):
            super().keyPressEvent(event)


class Panel(QFrame):
    """A rounded box: "panel" (white), "felt", or the wash "right", "missed", "wrong", "quiet"."""

    def __init__(self, look: str = "panel") -> None:
        super().__init__()
        self.setProperty("look", look)


def announce(widget: QWidget, words: str) -> None:
    """Have a screen reader say something that appeared away from the focus.

    If the focus is about to move, call this first.
    """
    if words and QAccessible.isActive():
        from cribtutor.ui.controls.screen_reader import Announcer

        Announcer.of(widget).add(widget, words)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def quiet_button(text: str, on_click: Callable[[], object], look: str = "") -> Button:
    """A click leaves the focus where it was, so the keyboard goes on working the screen."""
    button = Button(text, on_click, look)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def _pressed_or_passed_on(button: QAbstractButton, event: QKeyEvent) -> bool:
    """Enter presses it. Screens use the arrows themselves, to walk a chart or choose a side."""
    if is_enter(event):
        button.click()
    elif event.key() in ARROWS:
        event.ignore()
    else:
        return False
    return True
