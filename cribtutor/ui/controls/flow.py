"""A row that goes on to further lines when it has no room. Qt has no such layout."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

_Line = list[tuple[QWidget, int]]


class Flow(QWidget):
    """With `justified`, each line is stretched to the full width.

    With `columns`, the widgets are equally wide and line up, at most that many to a line.
    """

    def __init__(
        self,
        widgets: Iterable[QWidget],
        spacing: int = 4,
        *,
        justified: bool = False,
        columns: int = 0,
    ) -> None:
        super().__init__()
        self._widgets, self._spacing = list(widgets), spacing
        self._justified, self._columns = justified, columns
        self._arranged_as = QSize()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for widget in self._widgets:
            widget.setParent(self)

    def height_at(self, width: int) -> int:
        return len(self._lines(width)) * (self._line_height + self._spacing) - self._spacing

    def sizeHint(self) -> QSize:
        """The height is for the width it has now, so a layout settles on its second pass."""
        one_line = self._length(self._items[: self._columns or None])
        return QSize(one_line, self.height_at(self.width() if self.isVisible() else one_line))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((width for _, width in self._items), default=0), self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    @property
    def _items(self) -> _Line:
        shown = [widget for widget in self._widgets if widget.isVisibleTo(self)]
        widths = [widget.sizeHint().width() for widget in shown]
        if self._columns:
            widths = [max(widths)] * len(widths)
        return list(zip(shown, widths, strict=True))

    @property
    def _line_height(self) -> int:
        return max(widget.sizeHint().height() for widget in self._widgets)

    def _length(self, line: _Line) -> int:
        return sum(width + self._spacing for _, width in line) - self._spacing

    def _lines(self, width: int) -> list[_Line]:
        lines: list[_Line] = [[]]
        for item in self._items:
            full = self._length([*lines[-1], item]) > width or len(lines[-1]) == self._columns
            if lines[-1] and full:
                lines.append([])
            lines[-1].append(item)
        if len(lines) > 1 and not self._columns:
            # The last line is filled out from the one before, so that it is not left with one item.
            before, last = lines[-2:]
            while len(before) > len(last) + 1 and self._length([before[-1], *last]) <= width:
                last.insert(0, before.pop())
        return lines

    def _arrange(self) -> None:
        height, lines = self._line_height, self._lines(self.width())
        for number, line in enumerate(lines):
            sharing = lines[0] if self._columns else line
            stretched = self._justified or self._columns
            spare = max(0, self.width() - self._length(sharing)) if stretched else 0
            x, y = 0, number * (height + self._spacing)
            for place, (widget, width) in enumerate(line):
                share = (spare + place) // len(sharing)
                widget.setGeometry(x, y, width + share, height)
                x += width + share + self._spacing
        if self.sizeHint() != self._arranged_as:
            self._arranged_as = self.sizeHint()
            self.updateGeometry()
