"""The screens, each built on first use, and scrolled rather than clipped if it cannot fit."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QStackedWidget, QWidget

from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import scrolling
from cribtutor.ui.shell.screen_list import SCREENS


class _Holder(QWidget):
    """Asks for the screen's least size. A layout would ask for the height that it prefers."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self.held = screen
        screen.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.setMinimumSize(self.held.minimumSizeHint())
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.held.resize(self.size())


class ScreenStack(QStackedWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._built: dict[str, tuple[Any, QScrollArea]] = {}

    def named(self, name: str) -> Any:
        if name not in self._built:
            listing = SCREENS[name]
            module = import_module(f"cribtutor.ui.screens.{listing.module}")
            screen = getattr(module, listing.name)(self._database)
            area = scrolling(_Holder(screen))
            self.addWidget(area)
            self._built[name] = (screen, area)
        return self._built[name][0]

    def show_named(self, name: str) -> None:
        self.named(name)
        self.setCurrentWidget(self._built[name][1])

    def discard(self, *names: str) -> None:
        for name in self._built.keys() & set(names):
            area = self._built.pop(name)[1]
            self.removeWidget(area)
            area.deleteLater()

    def refit(self) -> None:
        """After the text size changes, have every widget share out its room again."""
        for widget in self.findChildren(QWidget):
            QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
