"""A panel that floats by a control until it is dismissed, without blocking anything."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.ui.art.theme import application
from cribtutor.ui.controls.basic import Panel

_GAP = 4


class Popover(Panel):
    """Escape, a click elsewhere, or its control going away closes it."""

    def __init__(self, anchor: QWidget) -> None:
        super().__init__("popover")
        self.leftward = self.upward = False
        self._anchor = anchor
        self._focus: QWidget | None = None
        self.setParent(anchor)
        self.hide()
        anchor.destroyed.connect(self.deleteLater)

    def open(self) -> None:
        window, anchor = self._anchor.window(), self._anchor
        self.setParent(window)
        self._focus = QApplication.focusWidget()
        self.ensurePolished()
        self.adjustSize()
        if self.hasHeightForWidth():
            self.resize(self.width(), self.heightForWidth(self.width()))
        corner = anchor.mapTo(window, QPoint(0, 0))
        below = corner.y() + anchor.height() + _GAP
        fits_below = not self.upward and below + self.height() < window.height()
        y = below if fits_below else corner.y() - self.height() - _GAP
        x = corner.x() + anchor.width() - self.width() if self.leftward else corner.x()
        self.move(max(_GAP, min(x, window.width() - self.width() - _GAP)), max(_GAP, y))
        self.show()
        self.raise_()
        application().installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        application().removeEventFilter(self)

    def dismiss(self) -> None:
        """The focus, if it has come in here, goes back to where it was."""
        if self.isAncestorOf(QApplication.focusWidget() or self._anchor):
            (self._focus or self._anchor).setFocus()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self.dismiss()
                return True
        elif isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseButtonPress:
            point = event.globalPosition().toPoint()
            if not any(w.rect().contains(w.mapFromGlobal(point)) for w in (self, self._anchor)):
                self.dismiss()
        elif (watched, kind) in (
            (self._anchor, QEvent.Type.Hide),
            (self.parent(), QEvent.Type.Resize),
        ):
            self.hide()
        return False
