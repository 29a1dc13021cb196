"""A picture, with each corner that was read outlined and named."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cribtutor.camera.reader import Reading, Sighting
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text, text_width
from cribtutor.ui.art.painting import around, color_of, fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled

_OUTLINE = ((-0.3, -0.58), (0.3, -0.58), (0.3, 0.58), (-0.3, 0.58))


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture, self.reading = QImage(), Reading()
        self.setMinimumHeight(110)
        self.setAccessibleName("What the camera sees")

    def sizeHint(self) -> QSize:
        return QSize(320, 180)

    def show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.update()

    def show_reading(self, reading: Reading) -> None:
        self.reading = reading
        self.setAccessibleDescription(", ".join(each.card.name for each in reading.sure))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, picture = QRectF(self.rect()), self.picture
        with painter_on(self) as painter:
            fill_rounded(painter, whole, 12, COLORS.rail)
            if picture.isNull():
                words = "Drop or paste a photo of the cards here."
                draw_text(
                    painter,
                    whole.adjusted(16, 8, -16, -8),
                    words,
                    scaled(15),
                    COLORS.on_felt_muted,
                    wrap=True,
                )
                return
            size = QSizeF(picture.size()).scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio)
            frame = around(whole.center().x(), whole.center().y(), size.width(), size.height())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(frame, picture)
            for sighting in (*self.reading.doubtful, *self.reading.sure):
                self._mark(painter, frame, sighting)

    def _mark(self, painter: QPainter, frame: QRectF, sighting: Sighting) -> None:
        sure = sighting in self.reading.sure
        corner = sighting.corners[0].scaled(max(frame.width(), frame.height()) / self.reading.side)
        color = COLORS.on_felt if sure else COLORS.highlight
        line = Qt.PenStyle.SolidLine if sure else Qt.PenStyle.DashLine
        outline = [frame.topLeft() + QPointF(*corner.at(*point)) for point in _OUTLINE]
        painter.setPen(QPen(color_of(COLORS.right if sure else COLORS.missed), 2.5, line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(outline)
        name, size = sighting.card.label + ("" if sure else "?"), scaled(12)
        above = frame.topLeft() + QPointF(*corner.at(0, -0.6 - size / corner.height))
        tag = around(above.x(), above.y(), text_width(name, size, bold=True) + 6, size * 1.4)
        fill_rounded(painter, tag, 4, COLORS.rail)
        draw_text(painter, tag, name, size, color, bold=True)
