"""Answering with numbers: a line for each, and beside it the right one once that is out."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from cribtutor.activities.exercise import Exercise
from cribtutor.learning.checking import gap
from cribtutor.learning.questions import NumberQuestion, Numbers
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.tasks.form import Form
from cribtutor.ui.theme import set_look
from cribtutor.ui.widgets.arranging import column
from cribtutor.ui.widgets.controls import Label
from cribtutor.ui.widgets.number_field import NumberField

_CENTER = Qt.AlignmentFlag.AlignCenter
_NAME, _YOURS, _RIGHT, _REMARK = range(4)


class NumberForm(Form):
    def __init__(self, question: NumberQuestion) -> None:
        super().__init__()
        self._question = question
        self.fields = [NumberField(label) for label in question.labels]
        self.error = Label("", "error", wrap=True)
        self._total = Label("", "heading")
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        self._grid.setHorizontalSpacing(6)
        self._grid.setColumnStretch(_NAME, 1)
        for line, field in enumerate(self.fields, start=1):
            self._grid.addWidget(Label(field.accessibleName(), wrap=True), line, _NAME)
            self._grid.addWidget(field, line, _YOURS)
            field.submitted.connect(partial(self._entered, line))
            field.textChanged.connect(self._edited)
        if question.adds_up:
            self._grid.addWidget(Label("Total", "heading"), len(self.fields) + 1, _NAME)
            self._grid.addWidget(self._total, len(self.fields) + 1, _YOURS, _CENTER)
        self.setLayout(column(self._grid, self.error, spacing=4))
        self._edited()

    def draft(self) -> Numbers | None:
        texts = [field.text() for field in self.fields]
        return self._question.read(texts) if "".join(texts).strip() else None

    def submit(self) -> None:
        try:
            answer = self._question.read([field.text() for field in self.fields])
        except CribbageError as error:
            self.error.say(str(error))
            self.take_focus()
        else:
            self.answered.emit(answer)

    def show_exercise(self, exercise: Exercise) -> None:
        if exercise.revealed:
            self._show_result(exercise)
        elif exercise.verdict:
            pairs = zip(exercise.answer, self._question.solution, strict=True)
            for field, (given, right) in zip(self.fields, pairs, strict=True):
                set_look(field, "" if given == right else "missed")

    def take_focus(self) -> None:
        wrong = (field for field in self.fields if field.property("look") == "missed")
        field = next(wrong, self.fields[0])
        field.setFocus()
        field.selectAll()

    def _entered(self, line: int) -> None:
        """Enter moves on to a line that is still blank, and otherwise checks."""
        if blank := next((field for field in self.fields[line:] if not field.text()), None):
            blank.setFocus()
        else:
            self.submit()

    def _edited(self) -> None:
        self.error.say("")
        try:
            self._total.setText(str(sum(self.draft() or ())))
        except CribbageError:
            self._total.setText("?")

    def _show_result(self, exercise: Exercise) -> None:
        """The fields give way to plain figures, which leaves room for the explanation."""
        self.error.say("")
        solution, answer = self._question.solution, exercise.answer
        self._grid.setVerticalSpacing(9)
        self._grid.setColumnMinimumWidth(_REMARK, 62)
        self._put(0, _RIGHT, "Right", "eyebrow")
        self._put(0, _YOURS, "You" if answer else "", "eyebrow")
        for line, (field, right) in enumerate(zip(self.fields, solution, strict=True), start=1):
            field.hide()
            given = answer[line - 1] if answer else None
            good = given in (None, right) or exercise.solved
            self._put(line, _RIGHT, str(right), "right" if good else "missed")
            if given is not None:
                self._put(line, _YOURS, str(given), "strong")
                remark = "✓" if good else gap(given, right) if len(solution) > 1 else "✗"
                self._put(line, _REMARK, remark, "right" if good else "missed")
        if self._question.adds_up:
            self._total.say(str(sum(answer)) if answer else "")
            self._put(len(self.fields) + 1, _RIGHT, str(sum(solution)), "heading")

    def _put(self, line: int, place: int, text: str, look: str) -> None:
        self._grid.addWidget(Label(text, look), line, place, _CENTER)
        self._grid.setColumnMinimumWidth(place, max(42, self._grid.columnMinimumWidth(place)))
