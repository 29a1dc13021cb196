"""The place of a camera panel, which costs nothing until it is first opened."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Outcome, quiet_button

if TYPE_CHECKING:
    from cribtutor.ui.controls.camera.panel import CameraPanel

_NO_LIBRARY = "Cards cannot be read, because a library is missing: {error}. You can type them."
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif")


def is_a_photo(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def photo_in(data: QMimeData) -> Path | QImage | None:
    """Of what was pasted or dropped."""
    files = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    # A spreadsheet copies a picture of its cells along with their text.
    pixels = QImage(data.imageData()) if data.hasImage() and not data.hasText() else None
    return next(filter(is_a_photo, files), pixels)


class CameraSlot(QWidget):
    """Holds the camera's panel. `restarted` is sent when it opens, closes or gets a photo."""

    seen = Signal(object)
    restarted = Signal()

    def __init__(self, in_a_hand: Callable[[], bool] = lambda: True) -> None:
        super().__init__()
        self.panel: CameraPanel | None = None
        self.outcome, self._in_a_hand = Outcome(), in_a_hand
        self.button = quiet_button("Camera", self._toggle)
        self.button.setCheckable(True)
        self.button.setToolTip("Read real cards from a camera or a photo")
        self._room = column(self.outcome)
        self.setLayout(self._room)
        self.hide()

    def read_photo(self, photo: Path | QImage) -> None:
        if panel := self._open():
            panel.read_photo(photo)

    def take_pastes_from(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and event.matches(QKeySequence.StandardKey.Paste):  # type: ignore[attr-defined]
            data = QGuiApplication.clipboard().mimeData()
            if data and (photo := photo_in(data)) is not None:
                self.read_photo(photo)
                return True
        return False

    def _toggle(self) -> None:
        if not self.isHidden():
            self.hide()
            self.restarted.emit()
        elif panel := self._open():
            panel.go_live()

    def _open(self) -> "CameraPanel | None":
        self.show()
        self.button.setChecked(True)
        self.restarted.emit()
        try:
            from cribtutor.ui.controls.camera.panel import CameraPanel
        except ImportError as error:
            self.outcome.report(_NO_LIBRARY.format(error=error), failed=True)
            return None
        if self.panel is None:
            self.panel = CameraPanel(self._in_a_hand)
            self.panel.seen.connect(self.seen)
            self.panel.began.connect(self.restarted)
            self._room.addWidget(self.panel, 1)
            self.panel.show()
        return self.panel
