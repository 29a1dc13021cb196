"""The menu bar, with the standard shortcuts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from cribtutor.storage import settings
from cribtutor.storage.settings import TEXT_SIZES
from cribtutor.ui.controls.user_files import ask_for_file
from cribtutor.ui.shell.screen_list import ON_THE_RAIL

if TYPE_CHECKING:
    from cribtutor.ui.shell.window import Window

_FILES = "Lessons and game records (*.toml *.txt *.crib)"


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._screen: object = None
        self.actions: dict[str, QAction] = {}
        # Alt+H is the hint in a lesson.
        file, edit, go, view, help_ = map(
            window.menuBar().addMenu, ("&File", "&Edit", "&Go", "&View", "Hel&p")
        )
        self._add(file, "New game", window.new_game, "Ctrl+N")
        self._add(
            file, "Open…", lambda: ask_for_file(window, "Open", _FILES, window.open_file), "Ctrl+O"
        )
        file.addSeparator()
        self._add(file, "Settings", partial(window.toggle_aside, "settings"), "Ctrl+,")
        self._add(file, "Quit", window.close, "Ctrl+Q")
        self._add(edit, "Undo", partial(self._on_screen, "undo"), "Ctrl+Z")
        self._add(edit, "Redo", partial(self._on_screen, "redo"), "Ctrl+Y", "Ctrl+Shift+Z")
        for number, (name, listing) in enumerate(ON_THE_RAIL.items(), start=1):
            self._add(go, listing.title, partial(window.show_screen, name), f"Ctrl+{number}")
        self._add(view, "Larger text", partial(self._resize_text, 1), "Ctrl++", "Ctrl+=")
        self._add(view, "Smaller text", partial(self._resize_text, -1), "Ctrl+-")
        self._add(view, "Full screen", self._toggle_full_screen, "F11")
        self._add(help_, "Glossary and rules", partial(window.toggle_aside, "glossary"), "F1")
        self._add(help_, "Keyboard shortcuts", partial(window.toggle_aside, "shortcuts"), "Ctrl+/")
        self._add(help_, "Welcome", partial(window.show_screen, "welcome"))
        self._add(help_, "About Cribtutor", partial(window.toggle_aside, "about"))

    def follow(self, screen: object) -> None:
        """Undo and Redo belong to whichever screen is showing, if it has them."""
        self._screen = screen
        for name in ("Undo", "Redo"):
            self.actions[name].setEnabled(hasattr(screen, name.lower()))

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: str) -> None:
        action = self.actions[text] = menu.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())

    def _on_screen(self, method: str) -> None:
        getattr(self._screen, method)()

    def _resize_text(self, step: int) -> None:
        database = self._window.database
        now = settings.APPEARANCE.get(database)
        beyond = [size for size in TEXT_SIZES[::step] if (size - now.text_percent) * step > 0]
        if beyond:
            settings.APPEARANCE.set(database, replace(now, text_percent=beyond[0]))
            self._window.follow_settings()
            if self._window.current == "settings":
                self._window.show_screen("settings")

    def _toggle_full_screen(self) -> None:
        window = self._window
        (window.showNormal if window.isFullScreen() else window.showFullScreen)()
