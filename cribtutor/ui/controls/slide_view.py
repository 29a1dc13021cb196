"""A slide in a widget."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Race, Slide
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.art.slide_art import paint_slide, plain_words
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
