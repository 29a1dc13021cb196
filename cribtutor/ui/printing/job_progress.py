"""Runs a job a step at a time between the window's events, with progress and Cancel."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button
from cribtutor.ui.printing.job import Work


class Runner(QWidget):
    """Seen only while it runs. `ended` gives what to say, and whether it is a failure."""

    ended = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self._steps: Work | None = None
        self._success = ""
        self._abort: Callable[[], object] | None = None
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Progress")
        self.cancel = Button("Cancel", self._cancel)
        self.setLayout(row((self.bar, 1), self.cancel))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        if app := QApplication.instance():
            # A painter must end before its device goes.
            app.aboutToQuit.connect(self._cancel)
        self.hide()

    def start(self, steps: Work, success: str, abort: Callable[[], object] | None = None) -> None:
        """`abort` takes back the pages that a printer already has, and says whether it could."""
        self._steps, self._success, self._abort = steps, success, abort
        self.bar.setValue(0)
        self.show()
        self.cancel.setFocus()
        self._timer.start()

    def _step(self) -> None:
        assert self._steps
        try:
            self.bar.setValue(round(next(self._steps) * 100))
        except StopIteration:
            self._end(self._success)
        except CribbageError as error:
            self._end(str(error), failed=True)
        except Exception:
            self._end("The pages could not be made.", failed=True)
            raise

    def _cancel(self) -> None:
        if self._steps:
            taken_back = self._abort is None or self._abort()
            self._steps.close()
            self._end("Canceled." if taken_back else "Canceled. The first pages may still print.")

    def _end(self, message: str, *, failed: bool = False) -> None:
        self._timer.stop()
        self._steps = self._abort = None
        self.ended.emit(message, failed)
        self.hide()
