"""Which display the class sees. The list follows displays as they are plugged in and out."""

from PySide6.QtGui import QGuiApplication, QScreen

from cribtutor.ui.theme import application
from cribtutor.ui.widgets.drop_down import DropDown


class DisplayChoice(DropDown):
    def __init__(self) -> None:
        super().__init__("Display for the class", 15)
        application().screenAdded.connect(self._fill)
        application().screenRemoved.connect(self._fill)
        self._fill()

    @property
    def chosen(self) -> QScreen:
        displays = QGuiApplication.screens()
        return displays[min(self.currentIndex(), len(displays) - 1)]

    def _fill(self) -> None:
        """The primary display comes first, so the last is the projector if there is one."""
        self.clear()
        for number, display in enumerate(QGuiApplication.screens(), start=1):
            self.addItem(f"Display {number}: {display.size().width()}×{display.size().height()}")
        self.setCurrentIndex(self.count() - 1)
