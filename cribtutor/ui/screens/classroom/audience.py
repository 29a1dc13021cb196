"""A slide in a widget, the full-screen window that the class sees, and its display."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Slide
from cribtutor.rules.ledger import Ledger
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.slide_art import paint_slide, plain_words
from cribtutor.ui.art.theme import application
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.motion import Motion


class SlideView(QWidget):
    """Without a slide, it is black."""

    def __init__(self) -> None:
        super().__init__()
        self.slide: Slide | None = None
        self.seconds_left = 0
        self._before, self._jump = Ledger(), Motion(self, 380)

    def show_slide(self, slide: Slide | None, seconds_left: int = 0) -> None:
        if slide and self.slide and slide.ledger != self.slide.ledger:
            self._before = self.slide.ledger
            self._jump.play()
        self.slide, self.seconds_left = slide, seconds_left
        self.setAccessibleName(f"{slide.title}. {plain_words(slide)}" if slide else "Blank")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        screen = QRectF(self.rect())
        with painter_on(self) as painter:
            if self.slide:
                paint_slide(
                    painter, screen, self.slide, self.seconds_left, self._before, self._jump.share
                )
            else:
                painter.fillRect(screen, Qt.GlobalColor.black)


class Audience(SlideView):
    """Its keys and clicks are the teacher's, so they are passed on."""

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
        self.hide()
        self.display = display
        self.setScreen(display)
        self.setGeometry(display.geometry())
        self.showFullScreen()
        self.activateWindow()
        self.setFocus()

    def lose_display(self, display: QScreen) -> None:
        """Left alone, the system would move this window on top of the teacher's."""
        if display is self.display:
            self.display = None
            self.hide()
            self.unplugged.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._handle_key(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        (self.clicked if event.button() == Qt.MouseButton.LeftButton else self.dismissed).emit()

    def closeEvent(self, event: QCloseEvent) -> None:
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

    def _fill(self) -> None:
        """The primary display comes first, so the last is the projector if there is one."""
        self.clear()
        for number, display in enumerate(QGuiApplication.screens(), start=1):
            self.addItem(f"Display {number}: {display.size().width()}×{display.size().height()}")
        self.setCurrentIndex(self.count() - 1)
