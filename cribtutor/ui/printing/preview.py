"""A page as it will come out of the printer."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.colors import COLORS
from cribtutor.ui.printing.page import Page
from cribtutor.ui.widgets.ink import WHITE, InkPainter
from cribtutor.ui.widgets.painting import around, fill_rounded


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.setAccessibleName("Preview of the first page")
        self.setMinimumSize(240, 320)

    def show_page(self, page: Page | None) -> None:
        self.page = page
        self.setAccessibleDescription(page.heading.title if page else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with InkPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            whole = QRectF(self.rect())
            fill_rounded(painter, whole, 12, COLORS.felt)
            if self.page:
                room = whole.size() - QSizeF(24, 24)
                size = self.page.paper.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
                sheet = around(whole.center().x(), whole.center().y(), size.width(), size.height())
                painter.fillRect(sheet, WHITE)
                self.page.paint(painter, sheet)
