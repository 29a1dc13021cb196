"""Tab follows the layout. Qt's own order is that in which widgets happened to be made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget

from cribtutor.ui.controls.arranging import scroll_into_view
from cribtutor.ui.controls.popover import Popover
from cribtutor.ui.controls.workspace import Workspace


def move_focus(window: QWidget, *parts: QWidget, forward: bool) -> bool:
    """While the focus is in a popover, it stays there."""
    focus = window.focusWidget()
    around = [each for each in window.findChildren(Popover) if focus and each.isAncestorOf(focus)]
    widgets = [each for part in around or parts for each in in_order(part)]
    if not forward:
        widgets.reverse()
    after = widgets.index(focus) + 1 if focus in widgets else 0
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    for widget in filter(_is_stop, widgets[after:] + widgets[:after]):
        widget.setFocus(reason)
        scroll_into_view(widget)
        return True
    return False


def _is_stop(widget: QWidget) -> bool:
    """Qt leaves a group of buttons only one stop, and the arrows, which our screens need."""
    in_a_group = isinstance(widget, QAbstractButton) and widget.group() is not None
    return widget.isEnabled() and (
        in_a_group or bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    )


def in_order(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible():
        return
    yield widget
    # The insides of a standard control, such as a spin box, are its own business.
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.layout() is None:
        return
    for child in _children(widget):
        yield from in_order(child)


def _children(widget: QWidget) -> Iterator[QWidget]:
    if isinstance(widget, Workspace):
        yield from widget.tab_parts
    elif isinstance(widget, QScrollArea):
        yield from filter(None, [widget.widget()])
    elif layout := widget.layout():
        yield from _laid_out(layout)
    else:
        children = (child for child in widget.children() if isinstance(child, QWidget))
        yield from sorted(children, key=lambda child: (child.y(), child.x()))


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _laid_out(inner)
