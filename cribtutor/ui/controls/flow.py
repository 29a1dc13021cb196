"""A row that goes on to further lines when it has no room. Qt has no such layout."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

_Line = list[tuple[QWidget, int]]
_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show)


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
        return self._height(*self._measured(), width)

    def sizeHint(self) -> QSize:
        """The height is for the width it has now, so a layout settles on its second pass."""
        return self._wanted(*self._measured())

    def minimumSizeHint(self) -> QSize:
        items, line_height = self._measured()
        widest = max((width for _, width in items), default=0)
        return QSize(widest, self._wanted(items, line_height).height())

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self._arrange()
        return super().event(event)

    def _measured(self) -> tuple[_Line, int]:
        """The widgets that show, each with its width, and the height of a line."""
        sizes = [(widget, widget.sizeHint()) for widget in self._widgets]
        items = [(widget, size.width()) for widget, size in sizes if widget.isVisibleTo(self)]
        if self._columns:
            widest = max(width for _, width in items)
            items = [(widget, widest) for widget, _ in items]
        return items, max(size.height() for _, size in sizes)

    def _wanted(self, items: _Line, line_height: int) -> QSize:
        one_line = self._length(items[: self._columns or None])
        width = self.width() if self.isVisible() else one_line
        return QSize(one_line, self._height(items, line_height, width))

    def _height(self, items: _Line, line_height: int, width: int) -> int:
        return len(self._lines(items, width)) * (line_height + self._spacing) - self._spacing

    def _length(self, line: _Line) -> int:
        return sum(width + self._spacing for _, width in line) - self._spacing

    def _lines(self, items: _Line, width: int) -> list[_Line]:
        lines: list[_Line] = [[]]
        used = 0
        for item in items:
            if lines[-1] and (used + item[1] > width or len(lines[-1]) == self._columns):
                lines.append([])
                used = 0
            lines[-1].append(item)
            used += item[1] + self._spacing
        if len(lines) > 1 and not self._columns:
            # The last line is filled out from the one before, so that it is not left with one item.
            before, last = lines[-2:]
            while len(before) > len(last) + 1 and self._length([before[-1], *last]) <= width:
                last.insert(0, before.pop())
        return lines

    def _arrange(self) -> None:
        items, height = self._measured()
        lines = self._lines(items, self.width())
        for number, line in enumerate(lines):
            sharing = lines[0] if self._columns else line
            stretched = self._justified or self._columns
            spare = max(0, self.width() - self._length(sharing)) if stretched else 0
            x, y = 0, number * (height + self._spacing)
            for place, (widget, width) in enumerate(line):
                share = (spare + place) // len(sharing)
                widget.setGeometry(x, y, width + share, height)
                x += width + share + self._spacing
        if (wanted := self._wanted(items, height)) != self._arranged_as:
            self._arranged_as = wanted
            self.updateGeometry()
