"""Short ways to put widgets in rows, columns, grids and scrolling areas."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from cribtutor.ui.art.theme import TARGET
from cribtutor.ui.controls.basic import Label, Panel
from cribtutor.ui.controls.touch import scroll_by_touch

# Its width, as the style sheet has it.
SCROLL_BAR = 12

# A part of a row or column: None is a stretch, and a number beside a part is its share of the room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def stack_when(box: QBoxLayout, narrow: bool) -> None:
    """Make a row a column, or a row again."""
    direction = QBoxLayout.Direction
    box.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)


def grid(widgets: Sequence[QWidget], across: int, spacing: int = 6) -> QGridLayout:
    """Rows of columns that share the width."""
    cells = QGridLayout()
    cells.setSpacing(spacing)
    cells.setContentsMargins(0, 0, 0, 0)
    for place, widget in enumerate(widgets):
        cells.addWidget(widget, *divmod(place, across))
    return cells


def labeled(*controls: QWidget) -> QFormLayout:
    """A form, with each control's accessible name beside it."""
    form = QFormLayout(horizontalSpacing=18)
    for control in controls:
        label = Label(control.accessibleName(), "strong")
        label.setMinimumHeight(TARGET)
        form.addRow(label, control)
    return form


def figure_tile(figure: QLabel, name: str) -> Panel:
    return holding(
        column(figure, Label(name, "muted", wrap=True), None, spacing=0, margin=10), "panel"
    )


def _filled(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, share)
        else:
            box.addLayout(item, share)
    return box


def holding(layout: QLayout, look: str = "") -> Panel:
    """A layout as a widget, which without a look is invisible."""
    panel = Panel(look)
    panel.setLayout(layout)
    return panel


def scrolling(content: QWidget) -> QScrollArea:
    """Let content that is too large for the window scroll instead of being clipped."""
    area = QScrollArea()
    # Unlike Qt's own viewport, this one is clear. Asking for that one also slows the start.
    area.setViewport(QWidget())
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setAutoFillBackground(False)
    scroll_by_touch(area)
    return area


class _Words(QWidget):
    """It has no size that it prefers. To find one, Qt would wrap every line at a second width."""

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), 0)


def scrolling_words(words: QLayout) -> QScrollArea:
    """The bar's room is always kept, so words that grow too long are not all wrapped again."""
    words.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    content = _Words()
    content.setLayout(words)
    area = scrolling(content)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))
    return area


def scroll_into_view(widget: QWidget) -> None:
    area = widget.parentWidget()
    while area:
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget, 0, 8)
        area = area.parentWidget()


@contextmanager
def arranged_once(*outer_first: QWidget | None) -> Iterator[None]:
    """Qt arranges every enclosing layout again for each widget that is shown."""
    layouts = {each: layout for each in outer_first if each and (layout := each.layout())}
    for layout in layouts.values():
        layout.setEnabled(False)
    try:
        yield
    finally:
        for widget, layout in layouts.items():
            layout.setEnabled(True)
            for each in (layout, *layout.findChildren(QLayout)):
                each.invalidate()
            widget.updateGeometry()
        for widget, layout in layouts.items():
            # A scrolling area has no layout, and sizes its content only when it gets this.
            QCoreApplication.sendPostedEvents(widget.parent(), QEvent.Type.LayoutRequest)
            layout.activate()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class Panes(QStackedWidget):
    """It needs only the room of the page that shows. Qt's own asks for that of the largest."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return page.minimumSizeHint() if page else QSize()
