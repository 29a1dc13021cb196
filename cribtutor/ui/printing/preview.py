"""A page on the screen, as it will come out of the printer."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.style import WHITE
from cribtutor.ui.printing.page import Page


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.setAccessibleName("Preview of the page")
        self.setMinimumSize(240, 320)

    def show_page(self, page: Page | None) -> None:
        self.page = page
        self.setAccessibleDescription(page.heading.title if page else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            whole = QRectF(self.rect())
            fill_rounded(painter, whole, 12, COLORS.felt)
            if self.page:
                room = whole.size() - QSizeF(24, 24)
                size = self.page.setup.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
                sheet = around(whole.center().x(), whole.center().y(), size.width(), size.height())
                painter.fillRect(sheet, WHITE)
                self.page.paint(painter, sheet)
