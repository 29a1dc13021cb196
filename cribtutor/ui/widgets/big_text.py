"""One line of text that grows with its room, and shrinks rather than spilling out of it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.colors import COLORS
from cribtutor.ui.theme import scaled
from cribtutor.ui.widgets.lettering import LEFT, draw_text, text_width
from cribtutor.ui.widgets.painting import painter_on


class BigText(QWidget):
    """The letters are `share` of the height, or less if `ems` of them would not fit across.

    With a `side`, they take its color."""

    def __init__(
        self,
        share: float,
        ems: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        side: int | None = None,
        bold: bool = True,
    ) -> None:
        super().__init__()
        self.text = ""
        self._ems = ems
        self._share, self._align, self._side, self._bold = share, align, side, bold

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.height() * self._share, self.width() / self._ems)
        size = max(size, min(scaled(14), self.height() * 0.8))
        fitting = size * self.width() / max(1.0, text_width(self.text, size, bold=self._bold))
        color = COLORS.ink if self._bold else COLORS.muted
        with painter_on(self) as painter:
            draw_text(
                painter,
                QRectF(self.rect()),
                self.text,
                min(size, max(17.0, fitting)),
                color if self._side is None else COLORS.sides[self._side],
                bold=self._bold,
                align=self._align,
            )
