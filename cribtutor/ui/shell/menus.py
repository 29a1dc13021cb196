"""The menu bar, with the standard shortcuts."""

import sys
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.settings import TEXT_SIZES
from cribtutor.ui.controls.user_files import ask_for_file
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.shell.backing_up import ask_to_back_up
from cribtutor.ui.shell.navigator import ON_THE_RAIL, Navigator, ScreenName

_FILES = "Lessons and game records (*.toml *.txt *.crib)"
_BACKUPS = "Cribtutor backups (*.zip *.db)"


class Menus:
    def __init__(self, window: QMainWindow, database: Database, navigator: Navigator) -> None:
        self._window, self._database = window, database
        self._edits: dict[str, Callable[[], object] | None] = {}
        self.actions: dict[str, QAction] = {}
        # Alt+H is the hint in a lesson.
        file, edit, go, view, help_ = map(
            window.menuBar().addMenu, ("&File", "&Edit", "&Go", "&View", "Hel&p")
        )
        self._add(file, "New game", navigator.new_game, "Ctrl+N")
        self._add(
            file,
            "Open…",
            lambda: ask_for_file(window, "Open", _FILES, navigator.open_file),
            "Ctrl+O",
        )
        self._add(file, "Write a lesson", partial(navigator.edit_lesson, None))
        file.addSeparator()
        self._add(
            file, "Back up everything…", partial(ask_to_back_up, window, database, navigator.warn)
        )
        self._add(
            file,
            "Restore or merge…",
            partial(ask_for_file, window, "Restore or merge a backup", _BACKUPS, navigator.restore),
        )
        file.addSeparator()
        self._add(file, "Settings", partial(navigator.toggle_aside, ScreenName.SETTINGS), "Ctrl+,")
        self._add(file, "Quit", window.close, "Ctrl+Q")
        self._add(edit, "Undo", partial(self._edit, "Undo"), "Ctrl+Z")
        self._add(edit, "Redo", partial(self._edit, "Redo"), "Ctrl+Y", "Ctrl+Shift+Z")
        for number, name in enumerate(ON_THE_RAIL, start=1):
            self._add(go, name.label, partial(navigator.show_screen, name), f"Ctrl+{number % 10}")
        self._add(view, "Larger text", partial(self._resize_text, 1), "Ctrl++", "Ctrl+=")
        self._add(view, "Smaller text", partial(self._resize_text, -1), "Ctrl+-")
        # macOS keeps F11 for itself. Qt's standard key is unbound on some Linux desktops.
        full_screen = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
        self._add(view, "Full screen", self._toggle_full_screen, full_screen)
        view.addSeparator()
        self._add(view, "Read aloud", lambda: self._read_aloud(navigator), "Ctrl+R")
        self._add(view, "Mute", lambda: navigator.commentary.toggle_mute(), "F8")
        self.actions["Mute"].setCheckable(True)
        # The far view and the audience have windows of their own.
        self.actions["Mute"].setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._add(
            help_, "Glossary and rules", partial(navigator.toggle_aside, ScreenName.GLOSSARY), "F1"
        )
        self._add(
            help_,
            "Keyboard shortcuts",
            partial(navigator.toggle_aside, ScreenName.SHORTCUTS),
            "Ctrl+/",
        )
        self._add(help_, "Welcome", partial(navigator.show_screen, ScreenName.WELCOME))
        self._add(help_, "About Cribtutor", partial(navigator.toggle_aside, ScreenName.ABOUT))

    def follow(self, screen: Screen) -> None:
        """Undo and Redo belong to whichever screen is showing, if it has them."""
        self._edits = {"Undo": screen.on_undo, "Redo": screen.on_redo}
        for name, edit in self._edits.items():
            self.actions[name].setEnabled(edit is not None)

    def _edit(self, name: str) -> None:
        if edit := self._edits[name]:
            edit()

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: str) -> None:
        action = self.actions[text] = menu.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())

    def _read_aloud(self, navigator: Navigator) -> None:
        if why_not := navigator.commentary.read_the_screen():
            navigator.warn(why_not)

    def _resize_text(self, step: int) -> None:
        now = settings.APPEARANCE.get(self._database)
        beyond = [size for size in TEXT_SIZES[::step] if (size - now.text_percent) * step > 0]
        if beyond:
            settings.APPEARANCE.set(self._database, replace(now, text_percent=beyond[0]))

    def _toggle_full_screen(self) -> None:
        window = self._window
        (window.showNormal if window.isFullScreen() else window.showFullScreen)()
