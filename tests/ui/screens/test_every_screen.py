import sys
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from cribtutor.storage import settings
from cribtutor.storage.settings import Appearance
from cribtutor.ui.controls.basic import Button, Switch
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.popover import Popover
from cribtutor.ui.controls.row_list import RowList
from cribtutor.ui.controls.workspace import Workspace
from cribtutor.ui.shell.navigator import ASIDES, ScreenName
from tests.ui.hands_on import Key, words_on
from tests.ui.tour import pages

CONTROLS = (
    QAbstractButton,
    QLineEdit,
    QPlainTextEdit,
    QComboBox,
    QAbstractSpinBox,
    QAbstractItemView,
)
# Under Wine, the same line of text measures a pixel taller from one moment to the next.
ROUNDING = 1 if sys.platform == "win32" else 0
NAMED_KEYS = "Return Return Return Tab Backspace Escape Space Left Right Up Down PageDown Home"
KEYS = [*"0123456789ajqktghfprnsbcdy ?<", *(getattr(Key, f"Key_{n}") for n in NAMED_KEYS.split())]


def controls_on(widget):
    """Those that are a part of another, like a spin box's field, are left to their owner."""
    found = (each for each in widget.findChildren(QWidget) if isinstance(each, CONTROLS))
    usable = (each for each in found if each.isVisible() and each.isEnabled())
    usable = (each for each in usable if not isinstance(each, RowList) or each.count)
    return [each for each in usable if not isinstance(each.parent(), CONTROLS)]


def settle():
    for _ in range(8):
        QApplication.processEvents()


def reached_by_tab(window):
    stops = []
    while (focus := window.focusWidget()) not in stops:
        stops.append(focus)
        QTest.keyClick(focus or window, Key.Key_Tab)
    return stops


def test_every_control_has_a_name_and_is_in_reach_of_the_keyboard(window):
    faults = []
    for page in pages(window):
        settle()
        stops = reached_by_tab(window)
        holding = (each for each in window.findChildren(Popover) if each.isAncestorOf(stops[0]))
        for control in controls_on(next(holding, window)):
            name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
            if not name.strip() or control not in stops:
                faults.append((page, type(control).__name__, name))
    assert not faults, str(faults)


def is_overlapped(widget):
    """Short of room, a layout lets a part that cannot shrink run under the next."""
    layout = widget.layout()
    items = map(layout.itemAt, range(layout.count())) if isinstance(layout, QBoxLayout) else ()
    shown = [each.geometry() for item in items if (each := item.widget()) and each.isVisible()]
    return any(one.intersects(other) for one, other in pairwise(shown))


def is_clipped(widget):
    if is_overlapped(widget):
        return True
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + ROUNDING
    if isinstance(widget, QLabel | Button | Switch):
        return widget.width() < min(widget.sizeHint().width(), widget.maximumWidth())
    if isinstance(widget, Workspace):
        cards, words = widget.tab_parts
        return words.geometry().intersects(cards.geometry())
    if isinstance(widget, Flow):
        return not widget.rect().contains(widget.childrenRect())
    return isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum() > 0


@pytest.mark.parametrize(
    ("size", "percent", "may_scroll"),
    [
        ((910, 480), 100, True),
        ((1024, 700), 100, False),
        ((1920, 1080), 200, False),
        ((1366, 768), 150, True),
        ((1024, 700), 200, True),
    ],
)
def test_nothing_is_clipped_or_scrolls_sideways(window, database, size, percent, may_scroll):
    settings.APPEARANCE.set(database, Appearance(text_percent=percent))
    window.resize(*size)
    faults = []
    for page in pages(window):
        settle()
        area = window.screens.currentWidget()
        shown = (each for each in (area, *area.findChildren(QWidget)) if each.isVisible())
        faults += [(page, getattr(w, "text", w.__repr__)()) for w in shown if is_clipped(w)]
        in_play = window.screens.current in (ScreenName.LEARN, ScreenName.PLAY) or "referee" in page
        if area.verticalScrollBar().maximum() and (not may_scroll or (in_play and percent == 100)):
            faults.append((page, "scrolls"))
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("screen", ScreenName)
def test_random_keys_and_clicks_raise_nothing(window, screen):
    """pytest-qt fails a test on any exception in a slot, and on any Qt warning."""
    rng, states = Random(str(screen)), set()
    for number in range(200):
        if window.screens.current != screen and number % 25 == 0:
            window.screens.show_screen(screen)
        for other in QApplication.topLevelWidgets():
            if (
                other.isVisible()
                and other is not window
                and (isinstance(other, QDialog) or rng.random() < 0.2)
            ):
                other.close()
        area = window.screens.currentWidget()
        spot = QPoint(rng.randrange(area.width()), rng.randrange(area.height()))
        if rng.random() < 0.65:
            QTest.keyClick(window.focusWidget() or window, rng.choice(KEYS))
        elif rng.random() < 0.3 and (target := area.childAt(spot)):
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(area, spot))
        elif controls := controls_on(area):
            QTest.mouseClick(rng.choice(controls), Qt.MouseButton.LeftButton)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if window.screens.current == screen or screen in (*ASIDES, ScreenName.WELCOME):
            states.add((words_on(window), id(window.focusWidget())))
    for other in QApplication.topLevelWidgets():
        other.hide()
    assert len(states) > 1, "The screen took none of the input."
    assert not window.notice.isVisible()


def test_undo_and_redo_are_offered_only_where_they_work(window):
    offered = set()
    for _ in pages(window):
        for action in (window.menus.actions["Undo"], window.menus.actions["Redo"]):
            if action.isEnabled():
                offered.add((window.screens.current, action.text()))
    for screen, name in offered:
        window.screens.show_screen(screen)
        window.menus.actions[name].trigger()
    assert {screen for screen, _ in offered} == {
        "table",
        "play",
        "history",
        "progress",
        "editor",
        "groups",
    }
