"""Works the window as a person does: keys go to the focus, and clicks to what can be seen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from cribtutor.activities.lessons.sitting import LessonSitting
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.questions.moves import (
    Choice,
    ThrowQuestion,
    TurnQuestion,
    TypedCardsQuestion,
)
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.learning.questions.on_the_show import ClaimsQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick, PickCards
from cribtutor.rules.play import GO
from cribtutor.ui.controls.exercises.claims_form import KEYS
from cribtutor.ui.shell.navigator import ScreenName
from tests.samples import find_lesson

Key = Qt.Key


def press(*keys, modifier=Qt.KeyboardModifier.NoModifier):
    """A string is typed, a letter at a time."""
    for key in keys:
        for stroke in key if isinstance(key, str) else [key]:
            QTest.keyClick(QApplication.focusWidget(), stroke, modifier)
            QApplication.processEvents()


def click(widget, at=None):
    QApplication.processEvents()
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
    QApplication.processEvents()


def choose_file(parent, path):
    dialog = next(each for each in parent.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()


def words_on(widget):
    shown = (label for label in widget.findChildren(QLabel) if label.isVisible())
    return " ".join(getattr(label, "plain", label.text()) for label in shown)


def tournament_tab(window):
    window.screens.show_screen(ScreenName.GROUPS)
    view = window.screens["groups"].view
    view.tabs.buttons["tournament"].click()
    return view.tournament


def place_of(view, card):
    return [button.card for button in view.tabletop.felt.cards].index(card)


def answer_by_keys(view, answer):
    match view.sitting.exercise.task.question:
        case NumberQuestion():
            for place, number in enumerate(answer):
                press(Key.Key_Tab if place else "", str(number))
        case ClaimsQuestion():
            for claim in answer:
                press(*(str(place + 1) for place in claim.places), KEYS[claim.name].lower())
        case ThrowQuestion() | PickCards() | BestThrowQuestion():
            press(*(str(place_of(view, card) + 1) for card in answer))
        case TurnQuestion() | BestCardQuestion():
            return press("g" if answer is GO else str(place_of(view, answer) + 1))
        case TypedCardsQuestion():
            press(" ".join(map(str, answer)))
        case PegQuestion() as question:
            press(*[Key.Key_Right] * (answer.hole - question.pegs.front))
        case Choice() | Pick():
            press(*[Key.Key_Tab] * answer)
    return press(Key.Key_Return)


def answer_by_pointer(view, answer):
    form, cards = view.form, view.tabletop.felt.cards
    match view.sitting.exercise.task.question:
        case NumberQuestion():
            for field, number in zip(form.fields, answer, strict=True):
                click(field)
                click(field.pad.keys[number])
        case ClaimsQuestion():
            for claim in answer:
                for place in claim.places:
                    click(cards[place])
                click(form.buttons[claim.name])
        case ThrowQuestion() | PickCards() | BestThrowQuestion():
            for card in answer:
                click(cards[place_of(view, card)])
        case TurnQuestion() | BestCardQuestion():
            return click(view.main if answer is GO else cards[place_of(view, answer)])
        case TypedCardsQuestion():
            click(form.field.deck)
            for card in answer:
                click(form.field.picker.cards[card])
            click(form.field.picker.done)
        case PegQuestion() as question:
            if answer.front:
                click(view.track, hole_at(view, question.pegs.front))
            return click(view.track, hole_at(view, answer.hole))
        case Choice() | Pick():
            return click(form.buttons[answer])
    return click(view.main)


def open_at(window, name, step):
    """A lesson, begun afresh at the step with this id or in this place."""
    lesson, learn = find_lesson(name), window.screens["learn"]
    place = lesson.place_of(step) if isinstance(step, str) else step
    window.screens.open_lesson(lesson)
    learn.sittings.play(LessonSitting(Student(window.database), lesson, place))
    return learn.player


def row_middle(rows, index):
    return rows.visualRect(rows.model().index(index)).center()


def hole_at(view, hole):
    return view.track.holes.hole(0, hole).toPoint()


def as_image(picture):
    width, height = picture.size
    return QImage(picture.tobytes(), width, height, width * 3, QImage.Format.Format_RGB888).copy()
