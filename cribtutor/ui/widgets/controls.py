"""Labels, buttons and panels in the house style, whose text is never taken for markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cribtutor.ui.theme import TARGET, set_look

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
        """Show the text, or take up no room if there is none."""
        self.setText(text)
        self.setVisible(bool(text))


class Button(QPushButton):
    """A push button that Enter presses as well as Space."""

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        elif event.key() in ARROWS:
            # Screens use these keys themselves, to walk a chart or choose a side.
            event.ignore()
        else:
            super().keyPressEvent(event)


class Switch(Button):
    """A button that stays on, and shows it by a tick as well as by color."""

    def __init__(self, text: str, *, on: bool = False) -> None:
        super().__init__(text)
        self._name = text
        self.setAccessibleName(text)
        self.setCheckable(True)
        self.toggled.connect(self._label)
        self.setChecked(on)
        self._label()

    def _label(self) -> None:
        self.setText(f"{'☑' if self.isChecked() else '☐'} {self._name}")


class Panel(QFrame):
    """A rounded box: "panel" (white), "felt", or the wash "right", "missed", "wrong", "quiet"."""

    def __init__(self, look: str = "panel") -> None:
        super().__init__()
        set_look(self, look)


def announce(widget: QWidget, words: str) -> None:
    """Have a screen reader say something that appeared away from the focus."""
    if words and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


# A part of a row or column: None is a stretch, and a number beside a part is its share of the room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def grid(widgets: Sequence[QWidget], across: int, spacing: int = 6) -> QGridLayout:
    """Rows of columns that share the width."""
    cells = QGridLayout()
    cells.setSpacing(spacing)
    cells.setContentsMargins(0, 0, 0, 0)
    for place, widget in enumerate(widgets):
        cells.addWidget(widget, *divmod(place, across))
    return cells


def labeled(*controls: QWidget) -> QGridLayout:
    """A form, with each control's accessible name beside it."""
    form = QGridLayout()
    form.setHorizontalSpacing(18)
    form.setColumnStretch(1, 1)
    for line, control in enumerate(controls):
        form.addWidget(Label(control.accessibleName(), "strong"), line, 0)
        form.addWidget(control, line, 1)
    return form


def figure_tile(figure: QLabel, name: str) -> "Panel":
    return holding(
        column(figure, Label(name, "muted", wrap=True), None, spacing=0, margin=10), "panel"
    )


def _filled(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, share)
        else:
            box.addLayout(item, share)
    return box


def holding(layout: QLayout, look: str = "") -> "Panel":
    """A layout as a widget, which without a look is invisible."""
    panel = Panel(look)
    panel.setLayout(layout)
    return panel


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
