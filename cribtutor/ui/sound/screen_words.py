"""The words on a screen that has no reporter of its own, in the order of its layout."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from cribtutor.ui.shell.tab_order import in_order


def words_on(screen: QWidget) -> list[str]:
    """Controls are left out: Tab reaches those."""
    said: list[str] = []
    for widget in in_order(screen):
        if isinstance(widget, QLabel):
            label = QAccessible.queryAccessibleInterface(widget)
            said.append(" ".join(label.text(QAccessible.Text.Name).split()))
        elif widget.focusPolicy() == Qt.FocusPolicy.NoFocus and widget.layout() is None:
            said += [widget.accessibleName(), widget.accessibleDescription()]
    # A row of choices has the name of the label beside it.
    return [words for words, _ in groupby(filter(None, said))]
