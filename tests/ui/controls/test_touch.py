import subprocess
import sys

# A touch screen cannot be unplugged again, so it gets a program of its own.
PROGRAM = """
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller

from cribtutor.ui.controls.arranging import column, holding, scrolling
from cribtutor.ui.controls.basic import Button
from cribtutor.ui.controls.grid_view import GridView

app, finger, taps = QApplication([]), QTest.createTouchDevice(), []
grid = GridView("Numbers")
grid.show_items(range(99), {"Number": str})
buttons = (Button(str(n), lambda: taps.append(1)) for n in range(99))


def touch(area, *heights):
    window, places = area.windowHandle(), [QPoint(50, height) for height in heights]
    QTest.touchEvent(window, finger).press(0, places[0]).commit()
    for place in places[1:]:
        QTest.qWait(15)
        QTest.touchEvent(window, finger).move(0, place).commit()
    QTest.touchEvent(window, finger).release(0, places[-1]).commit()
    QTest.qWait(50)


for area in (grid, scrolling(holding(column(*buttons)))):
    area.resize(300, 400)
    area.show()
    QTest.qWaitForWindowExposed(area)
    touch(area, 70)
    touch(area, *range(380, 60, -20))
    print(area.verticalScrollBar().value() > 100, len(taps))
    QScroller.scroller(area.viewport()).stop()
    area.hide()
"""


def test_a_finger_scrolls_a_list_and_a_page_and_a_tap_still_presses():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert printed.split() == ["True", "0", "True", "1"]
