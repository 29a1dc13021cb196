"""A slide in a widget, the full-screen window that the class sees, and its display."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Race, Slide
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.slide_art import paint_slide, plain_words
from cribtutor.ui.art.theme import application
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.motion import Motion

_JUMP_MILLISECONDS, _CONFETTI_MILLISECONDS = 600, 1800
_LEAST_HEIGHT = 600


class SlideView(QWidget):
    """Without a slide, it is black."""

    def __init__(self) -> None:
        super().__init__()
        self.slide: Slide | None = None
        self.seconds_left: int | None = None
        self.text_percent = 100
        self._motion = Motion(self, _JUMP_MILLISECONDS)

    def show_slide(self, slide: Slide | None, seconds_left: int | None = None) -> None:
        if (
            slide
            and slide != self.slide
            and (slide.before or slide.celebrating or isinstance(slide.view, Race))
        ):
            self._motion.setDuration(
                _CONFETTI_MILLISECONDS if slide.celebrating else _JUMP_MILLISECONDS
            )
            self._motion.play()
        self.slide, self.seconds_left = slide, seconds_left
        self.setAccessibleName(f"{slide.title}. {plain_words(slide)}" if slide else "Blank")
        self.update()

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.area
        with painter_on(self) as painter:
            if self.slide is None:
                painter.fillRect(area, Qt.GlobalColor.black)
                return
            # A small picture is the whole slide scaled down, so that its lines break alike.
            scale = min(1, area.height() / _LEAST_HEIGHT)
            painter.translate(area.topLeft())
            painter.scale(scale, scale)
            paint_slide(
                painter,
                QRectF(QPointF(), area.size() / scale),
                self.slide,
                seconds_left=self.seconds_left,
                share=self._motion.share,
                text_percent=self.text_percent,
            )


class SlidePicture(SlideView):
    """A slide in the shape of a wide display, whatever the shape of its room."""

    def __init__(self, least_width: int) -> None:
        super().__init__()
        self.setMinimumSize(least_width, least_width * 9 // 16)

    @property
    def area(self) -> QRectF:
        size = QSizeF(16, 9).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(QPointF((self.width() - size.width()) / 2, 0), size)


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
