"""A box for each sort of field: its label, its control, and any problem right under it."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QWidget

from cribtutor.activities.editor import fields
from cribtutor.activities.editor.proof import Problem
from cribtutor.learning.course.draft_format import Answers, Entry
from cribtutor.learning.course.lesson_format import FEWEST_OPTIONS, LONGEST_OPTION, MOST_OPTIONS
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Label, Switch
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.choosers import Choices, DropDown
from cribtutor.ui.controls.flow import Flow

_MOST_BUTTONS = 4
_LEAST_LINES = 2


class ProblemLine(Label):
    """What is only unfinished is said more gently than what is wrong."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.hide()

    def show_problem(self, problem: Problem | None) -> None:
        set_look(self, "to-do" if problem and problem.blank else "error")
        self.say(problem.words if problem else "")


class Box(QWidget):
    """`changed` is sent for the user's changes. Its control is filled once, when it is made."""

    changed = Signal()

    def __init__(self, field: fields.Field) -> None:
        super().__init__()
        self.field, self.problem = field, ProblemLine()

    @property
    def entry(self) -> Entry:
        raise NotImplementedError

    def arrange(self, control: QWidget | QLayout, focus: QWidget, *, labeled: bool = True) -> None:
        field, self._focus = self.field, focus
        label = [Label(field.label, "strong", wrap=True)] if labeled else []
        help_ = [Label(field.help, "muted", wrap=True)] if field.help else []
        self.setLayout(column(*label, control, self.problem, *help_, spacing=3))
        self.setFocusProxy(focus)

    def take_focus(self, *, select: bool) -> None:
        self.setFocus()
        if isinstance(self._focus, QPlainTextEdit):
            self._focus.moveCursor(QTextCursor.MoveOperation.End)
        elif isinstance(self._focus, QLineEdit):
            self._focus.end(False)
            if select:
                self._focus.selectAll()

    def show_problem(self, problem: Problem | None) -> None:
        self.problem.show_problem(problem)
        if isinstance(self._focus, QLineEdit | QPlainTextEdit):
            set_look(self._focus, "wrong" if problem and not problem.blank else "")
            self._focus.setAccessibleDescription(self.problem.text() or self.field.help)

    def _line(self, text: str, name: str, example: str = "") -> QLineEdit:
        edit = QLineEdit(text, placeholderText=example)
        edit.setAccessibleName(name)
        edit.setProperty("wording", True)
        edit.setCursorPosition(0)
        edit.textChanged.connect(self.changed)
        return edit


class LineBox(Box):
    def __init__(self, field: fields.Field, text: str) -> None:
        super().__init__(field)
        self.edit = self._line(text, field.label, field.example)
        self.arrange(self.edit, self.edit)

    @property
    def entry(self) -> str:
        return self.edit.text()


class _Paragraphs(QPlainTextEdit):
    """It grows with its words, so that the form is all that scrolls."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        document = self.document()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        words = sum(self.blockBoundingRect(block).height() for block in blocks)
        least = _LEAST_LINES * self.fontMetrics().lineSpacing() + document.documentMargin()
        edges = self.contentsMargins()
        around = edges.top() + edges.bottom() + 2 * document.documentMargin()
        self.setFixedHeight(ceil(max(words, least) + around))
        self.verticalScrollBar().setValue(0)


class WordsBox(Box):
    def __init__(self, field: fields.Words, text: str) -> None:
        super().__init__(field)
        self.edit = _Paragraphs(text)
        self.edit.setAccessibleName(field.label)
        self.edit.setPlaceholderText(field.example)
        self.edit.textChanged.connect(self.changed)
        self.arrange(self.edit, self.edit)

    @property
    def entry(self) -> str:
        return self.edit.toPlainText()


class CardsBox(Box):
    def __init__(self, field: fields.Cards, text: str) -> None:
        super().__init__(field)
        self._understand = field.understand
        self.cards = CardField(field.label, self._understood, field.example)
        self.cards.changed.connect(self._tidy)
        self.arrange(self.cards, self.cards.edit)
        self.cards.edit.setText(text)
        self._tidy()
        self.cards.changed.connect(self.changed)

    @property
    def entry(self) -> str:
        return self.cards.text

    def _understood(self, text: str) -> str:
        """Why it cannot be read comes with the other problems."""
        try:
            return self._understand(text)
        except CribbageError:
            return ""

    def _tidy(self) -> None:
        self.cards.message.say(self.cards.message.text())


class ScoresBox(Box):
    def __init__(self, field: fields.Scores, scores: Iterable[str]) -> None:
        super().__init__(field)
        self.edits = [
            self._line(score, f"{who}’s score", who)
            for who, score in zip(("Learner", "Opponent"), scores, strict=True)
        ]
        self.arrange(row(*self.edits), self.edits[0])

    @property
    def entry(self) -> tuple[str, ...]:
        return tuple(edit.text() for edit in self.edits)


class SwitchBox(Box):
    def __init__(self, field: fields.OnOff, on: bool) -> None:
        super().__init__(field)
        self.switch = Switch(field.label, on=on)
        self.switch.toggled.connect(self.changed)
        self.arrange(row(self.switch, None), self.switch, labeled=False)

    @property
    def entry(self) -> bool:
        return self.switch.isChecked()


class ChoicesBox(Box):
    def __init__(self, field: fields.OneOf, chosen: str) -> None:
        super().__init__(field)
        self.choices = Choices(field.label, field.options, self.changed.emit)
        self.choices.choose(chosen)
        self.arrange(self.choices, self.choices.buttons[self.choices.value])

    @property
    def entry(self) -> str:
        return self.choices.value


class _SteadyDropDown(DropDown):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the form past it must not change the question."""
        event.ignore()


class ListBox(Box):
    def __init__(self, field: fields.OneOf, chosen: str) -> None:
        super().__init__(field)
        self.list = _SteadyDropDown(field.label)
        for value, words in field.options.items():
            self.list.addItem(words, value)
        self.list.setCurrentIndex(self.list.findData(chosen))
        self.list.currentIndexChanged.connect(self.changed)
        self.arrange(self.list, self.list)

    @property
    def entry(self) -> str:
        return str(self.list.currentData())


class SwitchesBox(Box):
    def __init__(self, field: fields.SomeOf, chosen: tuple[str, ...]) -> None:
        super().__init__(field)
        self.switches = {
            value: Switch(words, on=value in chosen) for value, words in field.options.items()
        }
        for switch in self.switches.values():
            switch.toggled.connect(self.changed)
        self.arrange(Flow(self.switches.values()), next(iter(self.switches.values())))

    @property
    def entry(self) -> tuple[str, ...]:
        return tuple(value for value, switch in self.switches.items() if switch.isChecked())


class AnswersBox(Box):
    """There is always one blank line for another answer, until there are six."""

    def __init__(self, field: fields.Options, answers: Answers) -> None:
        super().__init__(field)
        self.edits: list[QLineEdit] = []
        self.marks: list[Switch] = []
        texts = (*answers.options, *[""] * MOST_OPTIONS)[:MOST_OPTIONS]
        for place, text in enumerate(texts):
            name = f"Answer {place + 1}"
            edit = self._line(
                text, name, name if place < FEWEST_OPTIONS else "Another, if you like"
            )
            edit.setMaxLength(LONGEST_OPTION)
            mark = Switch("Right", on=place == answers.right)
            mark.setAccessibleName(f"{name} is right")
            mark.clicked.connect(partial(self._mark, mark))
            self.edits.append(edit)
            self.marks.append(mark)
        pairs = zip(self.edits, self.marks, strict=True)
        self._lines = [holding(row((edit, 1), mark, spacing=4)) for edit, mark in pairs]
        self.arrange(column(*self._lines, spacing=4), self._lines[0])
        self.setFocusProxy(self.edits[0])
        self._offer_another()
        self.changed.connect(self._offer_another)

    @property
    def entry(self) -> Answers:
        right = next((place for place, mark in enumerate(self.marks) if mark.isChecked()), None)
        return Answers(tuple(edit.text() for edit in self.edits[: self._used]), right)

    @property
    def _used(self) -> int:
        return max((n for n, edit in enumerate(self.edits, start=1) if edit.text()), default=0)

    def _mark(self, right: Switch, _: bool = True) -> None:
        for mark in self.marks:
            mark.setChecked(mark is right)
        self.changed.emit()

    def _offer_another(self) -> None:
        for place, line in enumerate(self._lines):
            wanted = place < max(FEWEST_OPTIONS, self._used + 1)
            line.setVisible(wanted or self.edits[place].hasFocus() or self.marks[place].isChecked())


def box_for(field: fields.Field, entry: Entry) -> Box:
    match field:
        case fields.Options() if isinstance(entry, Answers):
            return AnswersBox(field, entry)
        case fields.Scores() if isinstance(entry, tuple):
            return ScoresBox(field, entry)
        case fields.SomeOf() if isinstance(entry, tuple):
            return SwitchesBox(field, entry)
        case fields.OnOff():
            return SwitchBox(field, bool(entry))
        case fields.OneOf() if len(field.options) > _MOST_BUTTONS:
            return ListBox(field, str(entry))
        case fields.OneOf():
            return ChoicesBox(field, str(entry))
        case fields.Cards():
            return CardsBox(field, str(entry))
        case fields.Words():
            return WordsBox(field, str(entry))
    return LineBox(field, str(entry))
