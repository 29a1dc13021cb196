"""The steps of a deal in a row, with the present one filled in."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.real_deck import DealProgress
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.zooming import is_cramped, zoom_of

_LEAST_WIDTH = 560


class StepPills(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.steps = DealProgress((), 0)

    def show_steps(self, steps: DealProgress) -> None:
        self.steps = steps
        self.setFixedHeight(10 + scaled(20))
        self.setAccessibleName(f"Now: {steps.names[min(steps.current, len(steps.names) - 1)]}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        current = self.steps.current
        names = [f"✓ {name}" if n < current else name for n, name in enumerate(self.steps.names)]
        shares = [len(name) + 5 for name in self.steps.names]
        if is_cramped(self, _LEAST_WIDTH) and current < len(names):
            names, shares, current = [f"{names[current]} · {current + 1} of {len(names)}"], [1], 0
        left, size = 0.0, 14 * zoom_of(self, _LEAST_WIDTH * len(names) / len(self.steps.names))
        with painter_on(self) as painter:
            for number, (name, share) in enumerate(zip(names, shares, strict=True)):
                pill = QRectF(left, 0, (self.width() + 5) * share / sum(shares) - 5, self.height())
                now = number == current
                fill_rounded(painter, pill, 15, COLORS.accent if now else COLORS.quiet_wash)
                color = COLORS.on_accent if now else COLORS.muted
                draw_text(painter, pill.adjusted(5, 0, -5, 0), name, size, color, bold=True)
                left = pill.right() + 5
