"""A row that goes on to a second line when large text leaves it no room."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribtutor.ui.controls.arranging import grid

_Line = list[tuple[QWidget, int]]


class Wrapping(QWidget):
    """With `justified`, each line is stretched to the full width."""

    def __init__(
        self, widgets: Iterable[QWidget], spacing: int = 4, *, justified: bool = False
    ) -> None:
        super().__init__()
        self._widgets, self._spacing, self._justified = list(widgets), spacing, justified
        self._arranged_as = QSize()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for widget in self._widgets:
            widget.setParent(self)

    def height_at(self, width: int) -> int:
        return len(self._lines(width)) * (self._line_height + self._spacing) - self._spacing

    def sizeHint(self) -> QSize:
        """The height is for the width it has now, so a layout settles on its second pass."""
        one_line = self._length(self._items)
        return QSize(one_line, self.height_at(self.width() if self.isVisible() else one_line))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((width for _, width in self._items), default=0), self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    @property
    def _items(self) -> _Line:
        shown = (widget for widget in self._widgets if widget.isVisibleTo(self))
        return [(widget, widget.sizeHint().width()) for widget in shown]

    @property
    def _line_height(self) -> int:
        return max(widget.sizeHint().height() for widget in self._widgets)

    def _length(self, line: _Line) -> int:
        return sum(width + self._spacing for _, width in line) - self._spacing

    def _lines(self, width: int) -> list[_Line]:
        lines: list[_Line] = [[]]
        for item in self._items:
            if lines[-1] and self._length([*lines[-1], item]) > width:
                lines.append([])
            lines[-1].append(item)
        # The last line is filled out from the one before, so that it is not left with one item.
        *_, before, last = [[], *lines]
        while len(before) > len(last) + 1 and self._length([before[-1], *last]) <= width:
            last.insert(0, before.pop())
        return lines

    def _arrange(self) -> None:
        height = self._line_height
        for number, line in enumerate(self._lines(self.width())):
            spare = max(0, self.width() - self._length(line)) * self._justified
            x, y = 0, number * (height + self._spacing)
            for place, (widget, width) in enumerate(line):
                share = (spare + place) // len(line)
                widget.setGeometry(x, y, width + share, height)
                x += width + share + self._spacing
        if self.sizeHint() != self._arranged_as:
            self._arranged_as = self.sizeHint()
            self.updateGeometry()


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
