"""A grid with as many columns as its width has room for."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.widgets.arranging import grid


class Reflow(QWidget):
    def __init__(self, widgets: Sequence[QWidget], most_across: int) -> None:
        super().__init__()
        self._widgets, self._most = widgets, most_across
        self._across, self._grid = most_across, grid(widgets, most_across)
        self._grid.setSizeConstraint(self._grid.SizeConstraint.SetNoConstraint)
        self.setLayout(self._grid)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._widest, self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = self._grid.spacing()
        across = max(1, min(self._most, (self.width() + gap) // (self._widest + gap)))
        if across != self._across:
            self._across = across
            for place, widget in enumerate(self._widgets):
                self._grid.removeWidget(widget)
                self._grid.addWidget(widget, *divmod(place, across))

    @property
    def _widest(self) -> int:
        return max(widget.sizeHint().width() for widget in self._widgets)
