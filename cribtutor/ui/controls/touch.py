"""Scrolling by a finger's drag, which Qt's widgets do only when asked."""

from PySide6.QtGui import QInputDevice
from PySide6.QtWidgets import QAbstractScrollArea


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    # Once any gesture is wanted, Qt looks at every event for it, so most computers do without.
    if any(each.type() is QInputDevice.DeviceType.TouchScreen for each in QInputDevice.devices()):
        from PySide6.QtWidgets import QAbstractItemView, QScroller

        QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        if isinstance(area, QAbstractItemView):
            area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
