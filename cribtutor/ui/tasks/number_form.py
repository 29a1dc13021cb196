"""Answering with numbers: a field for each, which gives way to the marked answer."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from cribtutor.activities.exercise import Exercise
from cribtutor.activities.marking import marked_lines
from cribtutor.learning.questions import NumberQuestion, Numbers
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.tasks.form import Form
from cribtutor.ui.tasks.marked_answer import MarkedAnswer
from cribtutor.ui.theme import set_look
from cribtutor.ui.widgets.arranging import column, holding, scroll_into_view
from cribtutor.ui.widgets.controls import Label
from cribtutor.ui.widgets.number_field import NumberField


class NumberForm(Form):
    def __init__(self, question: NumberQuestion) -> None:
        super().__init__()
        self._question = question
        self.fields = [NumberField(label) for label in question.labels]
        self.error = Label("", "error", wrap=True)
        self._total = Label("", "heading")
        self.marked = MarkedAnswer()
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        for line, field in enumerate(self.fields):
            grid.addWidget(Label(field.accessibleName(), wrap=True), line, 0)
            grid.addWidget(field, line, 1)
            field.submitted.connect(partial(self._entered, line))
            field.textChanged.connect(self._edited)
        if question.adds_up:
            grid.addWidget(Label("Total", "heading"), len(self.fields), 0)
            grid.addWidget(self._total, len(self.fields), 1, Qt.AlignmentFlag.AlignCenter)
        self._entry = holding(column(grid, self.error, spacing=4))
        self.setLayout(column(self._entry, self.marked))
        self.marked.hide()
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
            self._entry.hide()
            self.marked.show_lines(
                marked_lines(self._question, exercise.answer, solved=exercise.solved)
            )
        elif exercise.verdict:
            pairs = zip(exercise.answer, self._question.solution, strict=True)
            for field, (given, right) in zip(self.fields, pairs, strict=True):
                set_look(field, "" if given == right else "missed")

    def take_focus(self) -> None:
        self._focus((self._flagged or self.fields)[0])

    @property
    def _flagged(self) -> list[NumberField]:
        return [field for field in self.fields if field.property("look") == "missed"]

    def _focus(self, field: NumberField) -> None:
        field.setFocus()
        field.selectAll()

    def _entered(self, line: int) -> None:
        """Enter moves on to a line that is blank or, after a try, flagged. Then it checks."""
        later = self.fields[line + 1 :]
        if self._flagged:
            waiting = [field for field in later if field in self._flagged]
        else:
            waiting = [field for field in later if not field.text()]
        if waiting:
            self._focus(waiting[0])
            scroll_into_view(waiting[0])
        else:
            self.submit()

    def _edited(self) -> None:
        self.error.say("")
        try:
            self._total.setText(str(sum(self.draft() or ())))
        except CribbageError:
            self._total.setText("?")
