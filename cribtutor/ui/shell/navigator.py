"""How a widget, however deep, reaches the window to go somewhere else."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from cribtutor.ui.shell.window import Window


def links(widget: QWidget) -> "Window":
    return cast("Window", widget.window())
