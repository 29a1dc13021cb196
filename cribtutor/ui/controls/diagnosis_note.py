"""The likely reason for a wrong count, with the way to its lesson and drill if it has them."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Button
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.learning.diagnosis.causes import Diagnosis


class DiagnosisNote(QWidget):
    def __init__(self, navigator: Navigator, *, wide: bool = False) -> None:
        super().__init__()
        self._navigator = navigator
        self.diagnosis: Diagnosis | None = None
        self.headline, self.message = Remark("", "strong"), Remark("", "small")
        self.lesson = Button("See the lesson", self._open_lesson, "link")
        self.drill = Button("Practice this", self._open_drill, "link")
        words = column(self.headline, self.message, spacing=2)
        if wide:
            self.setLayout(row((words, 1), self.lesson, self.drill))
        else:
            self.setLayout(column(words, row(self.lesson, self.drill, None, spacing=20), spacing=0))
            for link in (self.lesson, self.drill):
                link.setFixedHeight(scaled(28))
        self.hide()

    def show_diagnosis(self, diagnosis: "Diagnosis | None") -> None:
        self.diagnosis = diagnosis
        self.setVisible(bool(diagnosis and diagnosis.causes))
        if diagnosis and diagnosis.causes:
            self.headline.setText(diagnosis.headline)
            self.message.setText(diagnosis.message)
            for link in (self.lesson, self.drill):
                link.setVisible(diagnosis.suspect is not None)

    def _open_lesson(self) -> None:
        if self.diagnosis and self.diagnosis.suspect:
            self._navigator.look_up(self.diagnosis.suspect)

    def _open_drill(self) -> None:
        if self.diagnosis and self.diagnosis.suspect:
            self._navigator.open_drill(self.diagnosis.suspect)
