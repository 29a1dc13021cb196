"""A sitting's exercise: its words and form on the left, its cards on the right, the board below."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.sitting import LessonSitting, Sitting
from cribtutor.activities.scene import NAMES, Counting
from cribtutor.learning.questions.moves import (
    Choice,
    ThrowQuestion,
    TurnQuestion,
    TypedCardsQuestion,
)
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.learning.questions.on_the_show import ClaimsQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick, PickCards, Question
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.controls.arranging import (
    SCROLL_BAR,
    arranged_once,
    clear,
    column,
    holding,
    row,
    scroll_into_view,
    scrolling_words,
)
from cribtutor.ui.controls.basic import Button, Label, is_enter
from cribtutor.ui.controls.exercises.claims_form import ClaimsForm
from cribtutor.ui.controls.exercises.feedback_box import FeedbackBox
from cribtutor.ui.controls.exercises.form import Form
from cribtutor.ui.controls.exercises.move_forms import (
    ChoiceForm,
    ThrowForm,
    TurnForm,
    TypedCardsForm,
)
from cribtutor.ui.controls.exercises.number_form import NumberForm
from cribtutor.ui.controls.exercises.peg_form import PegForm, PegTrack
from cribtutor.ui.controls.exercises.pick_forms import PickCardsForm, PickForm
from cribtutor.ui.controls.keyboard import with_native_keys
from cribtutor.ui.controls.prose import Prose, Remark
from cribtutor.ui.controls.step_bar import StepBar
from cribtutor.ui.controls.tabletop.board import Board
from cribtutor.ui.controls.tabletop.tabletop import Tabletop
from cribtutor.ui.controls.workspace import Workspace
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.shell.navigator import Navigator

_FORM_PLACE = 2
_OWNING_UP = "Up and Down choose a combination, and Enter marks it as missed."


class ExerciseView(Workspace):
    """Shows a sitting's exercise. Unless `heard`, as in a preview, it is silent.

    `left` is sent when the sitting is finished or closed.
    """

    left = Signal()
    gutter = SCROLL_BAR

    def __init__(self, navigator: Navigator, *, heard: bool = True) -> None:
        super().__init__()
        self._navigator, self._heard = navigator, heard
        self.sitting: Sitting
        self._shown: Exercise | None = None
        self.form: Form | None = None
        self.heading, self.title = Label("", "eyebrow", wrap=True), Label("", "title", wrap=True)
        self.news, self.prose = Remark("", "news"), Prose()
        self.feedback, self._steps = FeedbackBox(navigator), StepBar()
        self.tabletop, self.track, self.board = Tabletop(), PegTrack(), Board()
        self.back = Button("Back", self._go_back)
        self.hint = Button("Hint", lambda: self._act(self.sitting.hint))
        self.show_me = Button("Show me", self._show_me)
        self.peg_for_me = Button("Peg for me", lambda: self._act(self.sitting.peg_for_me))
        self.retry = Button("Try again", lambda: self._act(self.sitting.retry))
        self.main = Button("", self._press_main, "primary")
        self.leave = Button("✕", self.left.emit, "plain")
        self.leave.setAccessibleName("Close")
        for button, keys in (
            (self.back, "Alt+Left"),
            (self.hint, "Alt+H"),
            (self.show_me, "Alt+S"),
        ):
            button.setShortcut(keys)
            button.setToolTip(with_native_keys(keys))
        self.retry.hide()
        self._form_slot = column()
        parts = (self.news, self.prose, self._form_slot, None, self.feedback)
        self._words = column(*parts)
        self.scroller = scrolling_words(self._words)
        head = row((column(self.heading, self.title, spacing=0), 1), self.leave, spacing=0)
        helps = (self.hint, self.show_me, self.peg_for_me, self.retry)
        buttons = row(self.back, *helps, (self.main, 1), spacing=5)
        top = column(head, self._steps)
        for part in (top, buttons):
            part.setContentsMargins(0, 0, self.gutter, 0)
        words = column(top, (self.scroller, 1), buttons)
        self.arrange(words, holding(column((self.tabletop, 5), (self.track, 3))), self.board)
        self.track.hide()
        self.peg_for_me.hide()
        self.track.placed.connect(self._answer)
        self.feedback.which.clicked.connect(lambda: self._act(self.sitting.ask_which))
        self.tabletop.hand_view.chart.clicked.connect(lambda index: self._own_up(index.row()))
        self.tabletop.card_clicked.connect(self._card_clicked)
        # Wrapped words can take the layout more than one pass.
        self.scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_feedback)

    def show_sitting(self, sitting: Sitting) -> None:
        self.sitting, old, exercise = sitting, self._shown, sitting.exercise
        self._shown, question = exercise, exercise.task.question
        fresh = not old or old.settled or old.task.question is not question
        if fresh:
            # Hiding a form that has the focus would walk the focus through each of its fields.
            # It waits on a small widget, since whatever takes the focus is painted again.
            self.heading.setFocus()
        self.show_heading()
        self.title.setText(sitting.title)
        self.news.say(exercise.news)
        self.prose.show_markdown(sitting.text)
        scene = exercise.scene
        self.board.setVisible(sitting.uses_the_board)
        self.board.show_ledger(scene.ledger, NAMES)
        self._show_track(exercise)
        if fresh or exercise.settled:
            self.tabletop.hand_view.set_tray(None)
        if fresh or exercise.settled or (old and old.scene.view != scene.view):
            self.tabletop.show_view(scene.view, exercise.empty_chart)
        if fresh:
            sitting.student.start_timing()
            self._replace_form(question)
            if question:
                QTimer.singleShot(0, self, self._anticipate)
        if self._heard:
            self._navigator.tell(sitting, self, self._keys)
        with arranged_once(self, self._left, self.scroller.widget(), self.form, self.feedback):
            self._show_buttons()
            if exercise.settled:
                self.main.setFocus()
            if self.form:
                self.form.show_exercise(exercise)
            self._place_feedback(above_form=not exercise.settled and in_tight_window(self))
            self.feedback.show_feedback(exercise)
        self.take_focus()
        QTimer.singleShot(0, self, self._scroll_to_top if fresh else self._scroll_to_feedback)

    def show_heading(self) -> None:
        self.heading.setText(self.sitting.heading.upper())
        self._steps.show_steps(*self.sitting.progress)

    def take_focus(self) -> None:
        if form := self._open_form:
            form.take_focus()
        elif self.sitting.exercise.owned_up is not None:
            self.tabletop.hand_view.chart.setFocus()
        else:
            self.main.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        form = self._open_form
        row = self.tabletop.hand_view.chart.current
        if is_enter(event) and form:
            form.submit()
        elif is_enter(event) and self.sitting.exercise.owned_up is not None and row is not None:
            self._own_up(row)
        elif is_enter(event):
            self._act(self.sitting.next)
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.scroller.keyPressEvent(event)
        elif not ((form and form.handle_key(event)) or self.tabletop.handle_key(event)):
            super().keyPressEvent(event)

    @property
    def _open_form(self) -> Form | None:
        return None if self.sitting.exercise.settled else self.form

    @property
    def _keys(self) -> str:
        if form := self._open_form:
            return form.keys
        return "" if self.sitting.exercise.owned_up is None else _OWNING_UP

    def _anticipate(self) -> None:
        """While the learner thinks, do what a check of this question will need."""
        exercise = self.sitting.exercise
        if self._open_form and isinstance(exercise.scene.view, Counting):
            exercise.question.anticipate()
            if isinstance(answered := exercise.show_me().scene.view, Counting):
                self.tabletop.rehearse(answered)

    def _replace_form(self, question: Question[Any] | None) -> None:
        clear(self._form_slot)
        self.form = form = (
            None if question is None else form_for(question, self.tabletop, self.track)
        )
        if form:
            form.answered.connect(self._answer)
            self._form_slot.addWidget(form)

    def _place_feedback(self, *, above_form: bool) -> None:
        """Where both may not fit, a hint goes before the fields that it is about."""
        place = _FORM_PLACE if above_form else self._words.count() - 1
        if self._words.indexOf(self.feedback) != place:
            self._words.removeWidget(self.feedback)
            self._words.insertWidget(place, self.feedback)

    def _show_buttons(self) -> None:
        form, sitting, exercise = self._open_form, self.sitting, self.sitting.exercise
        helpable = bool(form and exercise.question.hint)
        self.back.setVisible(isinstance(sitting, LessonSitting))
        self.back.setEnabled(isinstance(sitting, LessonSitting) and sitting.can_go_back)
        self.hint.setVisible(helpable)
        pegging = isinstance(form, PegForm)
        self.show_me.setVisible(helpable and not pegging)
        self.peg_for_me.setVisible(pegging)
        self.retry.setVisible(exercise.revealed and exercise.tries > 1)
        onward = "Finish" if sitting.is_last else "Peg it" if exercise.task.to_peg else "Next"
        self.main.setText((form and form.action) or onward)
        self.main.setVisible(not pegging)
        self.main.setEnabled(not form or bool(form.action))

    def _act(self, action: Callable[[], None]) -> None:
        action()
        if self.sitting.finished:
            self.left.emit()
        else:
            self.show_sitting(self.sitting)

    def _answer(self, answer: object) -> None:
        self._act(partial(self.sitting.answer, answer))

    def _own_up(self, row: int) -> None:
        if self.sitting.exercise.owned_up is not None:
            self._act(partial(self.sitting.own_up, row))

    def _show_track(self, exercise: Exercise) -> None:
        """With no cards to show beside it, it has the table to itself."""
        pegging = isinstance(exercise.task.question, PegQuestion)
        if pegging:
            self.track.show_exercise(exercise)
        self.track.setVisible(pegging)
        self.tabletop.setVisible(not pegging or isinstance(exercise.scene.view, Counting))
        self.board.frame(self.track.stretch.holes if pegging else range(0))

    def _press_main(self) -> None:
        if form := self._open_form:
            form.act()
        else:
            self._act(self.sitting.next)

    def _go_back(self) -> None:
        if isinstance(self.sitting, LessonSitting):
            self._act(self.sitting.back)

    def _show_me(self) -> None:
        draft = None
        with suppress(CribbageError):
            draft = self.form and self.form.draft()
        self._act(partial(self.sitting.show_me, draft))

    def _card_clicked(self, place: int) -> None:
        if form := self._open_form:
            form.card_clicked(place)

    def _scroll_to_top(self) -> None:
        self.scroller.ensureVisible(0, 0)

    def _scroll_to_feedback(self) -> None:
        """As much of it as can show with the field that is to be filled in next."""
        if self.feedback.isVisible():
            self.scroller.verticalScrollBar().setValue(self.feedback.y())
            if focus := self.focusWidget():
                scroll_into_view(focus)


def form_for(question: Question[Any], tabletop: Tabletop, track: PegTrack) -> Form:
    match question:
        case PegQuestion():
            return PegForm(track)
        case NumberQuestion():
            return NumberForm(question)
        case ClaimsQuestion():
            return ClaimsForm(question, tabletop.hand_view)
        case ThrowQuestion() | BestThrowQuestion():
            return ThrowForm(tabletop.felt)
        case TurnQuestion():
            return TurnForm(tabletop.felt, go=question.offers_go)
        case BestCardQuestion():
            return TurnForm(tabletop.felt, go=False)
        case TypedCardsQuestion():
            return TypedCardsForm(question)
        case Choice():
            return ChoiceForm(question)
        case Pick():
            return PickForm(question)
        case PickCards():
            return PickCardsForm(question, tabletop.felt)
    raise TypeError(question)
