"""The full-screen window that the class sees, and its display."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QScreen

from cribtutor.ui.art.theme import application
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.slide_view import SlideView


class Audience(SlideView):
    """Its keys and clicks are the teacher's, so they are passed on.

    Close it, and never hide it: on macOS a hidden full-screen window leaves its display black.
    """

    clicked = Signal()
    dismissed = Signal()
    unplugged = Signal()

    def __init__(self, handle_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__()
        self._handle_key = handle_key
        self.display: QScreen | None = None
        self.setWindowTitle("Audience – Cribtutor")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        application().screenRemoved.connect(self.lose_display)

    def show_on(self, display: QScreen) -> None:
        if not (self.isVisible() and self.isFullScreen() and display is self.screen()):
            self.close()
            self.setScreen(display)
            self.setGeometry(display.geometry())
            self.showFullScreen()
        self.display = display
        self.activateWindow()
        self.setFocus()

    def lose_display(self, display: QScreen) -> None:
        """Left alone, the system would move this window on top of the teacher's."""
        if display is self.display:
            self.display = None
            self.close()
            self.unplugged.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._handle_key(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        (self.clicked if event.button() == Qt.MouseButton.LeftButton else self.dismissed).emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()


class DisplayChoice(DropDown):
    def __init__(self) -> None:
        super().__init__("Display for the class", 15)
        application().screenAdded.connect(self._fill)
        application().screenRemoved.connect(self._fill)
        self._fill()

    @property
    def chosen(self) -> QScreen:
        displays = QGuiApplication.screens()
        return displays[min(self.currentIndex(), len(displays) - 1)]

    def prefer(self, name: str) -> None:
        """If a display of that name is plugged in."""
        names = [display.name() for display in QGuiApplication.screens()]
        if name and name in names:
            self.setCurrentIndex(names.index(name))

    def _fill(self) -> None:
        """The primary display comes first, so the last is the projector if there is one."""
        self.clear()
        for number, display in enumerate(QGuiApplication.screens(), start=1):
            self.addItem(f"Display {number}: {display.size().width()}×{display.size().height()}")
        self.setCurrentIndex(self.count() - 1)
