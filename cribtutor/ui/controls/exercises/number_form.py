"""Answering with numbers: a field for each, which gives way to the marked answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.questions.marking import MarkedLine, marked_lines
from cribtutor.learning.questions.question import NumberQuestion, Numbers
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import listed
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.theme import BODY_SIZE, set_look, text_scale
from cribtutor.ui.controls.arranging import column, holding, scroll_into_view
from cribtutor.ui.controls.basic import Label, announce
from cribtutor.ui.controls.exercises.form import Form
from cribtutor.ui.controls.number_field import NumberField
from cribtutor.ui.controls.zooming import zoomed

_LEAST_WIDTH = 250
_HEAD, _LINE, _WRAPPED_LINE = 20, 28, 42
_FIGURE, _REMARK = 46, 66
_LETTERS_A_LINE = 14


class NumberForm(Form):
    keys = "Type each number, and press Enter. Alt+H gives a hint, and Alt+S the answer."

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
            name = field.accessibleName()
            # A field that has the focus hides its “pts”, so the first label says it.
            words = f"{name}, in points" if question.adds_up and not line else name
            grid.addWidget(Label(words, wrap=True), line, 0)
            grid.addWidget(field, line, 1)
            field.setPlaceholderText("pts" if question.adds_up else "?")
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
            if len(self.fields) > 1:
                flagged = listed(field.accessibleName() for field in self._flagged)
                announce(self, f"Look again at: {flagged}.")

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


class MarkedAnswer(QWidget):
    """It is painted: making a label for each figure took longer than a frame of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[MarkedLine] = ()
        self.setAccessibleName("The answer")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_lines(self, lines: Sequence[MarkedLine]) -> None:
        self.lines = lines
        self.setAccessibleDescription(". ".join(line.spoken for line in lines))
        self.updateGeometry()
        self.show()

    def sizeHint(self) -> QSize:
        height = _HEAD + sum(map(_height, self.lines))
        return QSize(_LEAST_WIDTH, round(height * text_scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, _LEAST_WIDTH) as (painter, whole):
            strip = QRectF(0, 0, whole.width(), _HEAD)
            _, given, right, _ = _cells(strip)
            if self.lines[0].given is not None:
                draw_text(painter, given, "You", 12, COLORS.muted, bold=True)
            draw_text(painter, right, "Right", 12, COLORS.muted, bold=True)
            for line in self.lines:
                strip = QRectF(0, strip.bottom(), whole.width(), _height(line))
                _paint_line(painter, strip, line)


def _height(line: MarkedLine) -> int:
    return _WRAPPED_LINE if len(line.name) > _LETTERS_A_LINE else _LINE


def _cells(strip: QRectF) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    remark = strip.adjusted(strip.width() - _REMARK, 0, 0, 0)
    right = QRectF(remark.left() - _FIGURE, strip.top(), _FIGURE, strip.height())
    given = right.translated(-_FIGURE, 0)
    return QRectF(strip.topLeft(), given.bottomLeft()), given, right, remark


def _paint_line(painter: QPainter, strip: QRectF, line: MarkedLine) -> None:
    name, given, right, remark = _cells(strip)
    size, wrap = BODY_SIZE + 3 if line.is_total else BODY_SIZE, _height(line) == _WRAPPED_LINE
    color = COLORS.ink if line.is_total else COLORS.right if line.good else COLORS.missed
    draw_text(painter, name, line.name, size, COLORS.ink, bold=line.is_total, align=LEFT, wrap=wrap)
    draw_text(painter, right, str(line.right), size, color, bold=True)
    if line.given is not None:
        draw_text(painter, given, str(line.given), size, COLORS.ink, bold=True)
        draw_text(painter, remark, line.remark, size, color, bold=True)
