"""A choice among too many things for a row of buttons."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from cribtutor.ui.colors import COLORS
from cribtutor.ui.widgets.painting import painter_on


class DropDown(QComboBox):
    def __init__(self, name: str, least_letters: int = 10) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # The usual delegate ignores the style sheet, and its rows are too low to hit.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMinimumContentsLength(least_letters)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet that gives it a border takes its arrow away."""
        super().paintEvent(event)
        tip = QPointF(self.width() - 19, self.height() / 2 + 4)
        color = QColor(COLORS.ink if self.isEnabled() else COLORS.outline)
        with painter_on(self) as painter:
            painter.setPen(QPen(color, 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip + QPointF(-7, -7), tip, tip + QPointF(7, -7)])
