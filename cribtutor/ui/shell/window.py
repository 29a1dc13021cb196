"""The main window: the menus, the rail, and the screen that they have chosen."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from cribtutor.storage import settings
from cribtutor.storage.database import Change, Database
from cribtutor.ui.art.theme import application, apply_theme, scaled
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.menus import Menus
from cribtutor.ui.shell.notices import StorageNotice, WarningNotice
from cribtutor.ui.shell.rail import Rail
from cribtutor.ui.shell.screen_stack import ScreenStack
from cribtutor.ui.shell.tab_order import move_focus

_RAIL, _SLIM_RAIL = 140, 90
# The rail is the first thing to give way: it slims, and then leaves its job to the Go menu.
_ROOMY, _LEAST_BESIDE_RAIL = 880, 750
_SAVE_AFTER_MILLISECONDS = 30


class Window(QMainWindow):
    """Whatever must keep up with the stored data listens to `data_changed`."""

    data_changed = Signal(object)

    def __init__(self, database: Database) -> None:
        super().__init__()
        _apply_settings(database)
        self.database, self.screens = database, ScreenStack(database)
        self.rail, self.menus = Rail(self.screens), Menus(self, database, self.screens)
        self.notice, self.warning = StorageNotice(database), WarningNotice()
        beside_rail = column(self.notice, self.warning, (self.screens, 1), spacing=0)
        self.setCentralWidget(holding(row(self.rail, (beside_rail, 1), spacing=0)))
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 460)
        self.resize(1280, 800)
        self.notice.refresh()
        saver = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MILLISECONDS)
        saver.timeout.connect(database.flush)
        database.flush_soon = saver.start
        database.on_change = self.data_changed.emit
        for listener in (self._follow, self.notice.refresh, self.screens.follow):
            self.data_changed.connect(listener)
        self.screens.shown.connect(self._mark_screen)
        self.screens.warned.connect(self.warning.say)
        application().styleHints().colorSchemeChanged.connect(self._follow_system)

    def show_as_left(self) -> None:
        """At the size and place of last time, or filling a display that is small."""
        saved = QByteArray.fromBase64(settings.GEOMETRY.get(self.database).encode())
        room = self.screen().availableSize()
        if self.restoreGeometry(saved) or (room.width() > self.width() and room.height() > 850):
            self.show()
        else:
            self.resize(self.size().boundedTo(room))
            self.showMaximized()

    def focusNextPrevChild(self, forward: bool) -> bool:
        parts = (self.notice, self.warning, self.screens, self.rail)
        return move_focus(self, *parts, forward=forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rail()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.screens.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        settings.GEOMETRY.set(self.database, geometry)
        self.database.flush_soon = self.database.flush
        self.database.on_change = lambda _: None
        self.database.flush()

    def _follow(self, change: Change) -> None:
        if Change.LOOK in change:
            _apply_settings(self.database)
            self._fit_rail()
        if Change.HEARING in change:
            self._show_title()

    def _follow_system(self) -> None:
        self.data_changed.emit(Change.LOOK)

    def _mark_screen(self) -> None:
        name = self.screens.current
        self.rail.mark(name)
        self.menus.follow(self.screens[name])
        self._show_title()

    def _show_title(self) -> None:
        muted = settings.MUTED.get(self.database)
        self.menus.actions["Mute"].setChecked(muted)
        self.setWindowTitle(
            f"{self.screens.current.label}{' (muted)' if muted else ''} – Cribtutor"
        )

    def _fit_rail(self) -> None:
        slim = self.width() < scaled(_RAIL + _ROOMY)
        self.rail.slim(slim)
        self.rail.setFixedWidth(scaled(_SLIM_RAIL if slim else _RAIL))
        self.rail.setVisible(self.width() >= scaled(_SLIM_RAIL + _LEAST_BESIDE_RAIL))


def _apply_settings(database: Database) -> None:
    Motion.enabled = settings.MOTION.get(database)
    apply_theme(application(), settings.APPEARANCE.get(database))
