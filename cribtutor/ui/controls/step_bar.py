"""A row of dashes that shows how far along something is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import fill_rounded, painter_on


class StepBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._done, self._steps = 0, 1
        self.setFixedHeight(5)

    def show_steps(self, done: int, steps: int) -> None:
        if (done, steps) != (self._done, self._steps):
            self._done, self._steps = done, max(1, steps)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = min(4.0, self.width() / self._steps / 5)
        pitch = (self.width() + gap) / self._steps
        with painter_on(self) as painter:
            for step in range(self._steps):
                dash = QRectF(step * pitch, 0, pitch - gap, self.height())
                fill_rounded(
                    painter, dash, 2.5, COLORS.accent if step < self._done else COLORS.line
                )
