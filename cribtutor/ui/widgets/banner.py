"""Large words on the felt, for when there are no cards to show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.colors import COLORS
from cribtutor.ui.theme import scaled
from cribtutor.ui.widgets.lettering import draw_text
from cribtutor.ui.widgets.painting import fill_rounded, painter_on


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inner = QRectF(self.rect()).adjusted(20, 8, -20, -8)
        area_per_letter = inner.width() * inner.height() / max(40, len(self.text))
        size = min(max(scaled(18), inner.width() / 18), area_per_letter**0.5 * 0.8)
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            draw_text(painter, inner, self.text, size, COLORS.on_felt, bold=True, wrap=True)
