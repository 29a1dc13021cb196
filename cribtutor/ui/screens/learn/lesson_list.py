"""The course, as a list of lessons to open."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from cribtutor.activities.lessons.shelf import Shelf, first_few
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.rules.words import counted
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.ui.art.theme import scaled, set_look
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.workspace import MARGIN

_WELCOME = "Get out a deck of cards and take these in order. Each takes five to ten minutes."


class _LessonRow(Panel):
    def __init__(self, number: int, lesson: Lesson, button: Button) -> None:
        super().__init__()
        self._number, self._lesson, self.button = number, lesson, button
        self._badge, self.state = Label(), Label("", "muted")
        self._badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = column(
            Label(lesson.title, "heading", wrap=True),
            Label(lesson.summary, "small", wrap=True),
            spacing=0,
        )
        line = row(self._badge, (words, 1), self.state, button, spacing=14)
        line.setContentsMargins(12, 6, 12, 6)
        self.setLayout(line)

    def show_state(self, bookmarks: Bookmarks, *, is_next: bool) -> None:
        lesson = self._lesson
        done, step = bookmarks.is_done(lesson), bookmarks.step(lesson)
        self._badge.setFixedSize(scaled(44), scaled(44))
        self._badge.setText("✓" if done else str(self._number))
        set_look(self._badge, "badge-done" if done else "badge")
        rest = "Done" if done else counted(len(lesson.steps), "step")
        self.state.setText(f"Step {step + 1} of {len(lesson.steps)}" if step else rest)
        self.button.setText("Continue" if step else "Again" if done else "Start")
        self.button.setAccessibleName(f"{self.button.text()}: {lesson.title}")
        self.button.setMinimumWidth(scaled(116))
        set_look(self.button, "primary" if is_next else "")


class LessonList(QWidget):
    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lessons: Sequence[Lesson] = ()
        self.rows: dict[str, _LessonRow] = {}
        self._next: _LessonRow
        self.news, self.outcome, self.problems = (
            Label(wrap=True),
            Outcome(),
            Label("", "error", wrap=True),
        )
        self.tools: QBoxLayout = row()
        self._list = column(spacing=16)
        self._scroller = scrolling(holding(column(self._list, None)))
        title = row(Label("Learn cribbage", "title"), None, self.tools)
        parts = (title, self.news, self.outcome, self.problems, (self._scroller, 1))
        self.setLayout(column(*parts, spacing=12, margin=MARGIN))

    def show_shelf(self, shelf: Shelf) -> None:
        self.problems.say(first_few(shelf.problems))
        if shelf.lessons != self._lessons:
            self._lessons = shelf.lessons
            clear(self._list)
            self.rows = {
                lesson.id: _LessonRow(number, lesson, Button("", partial(self.opened.emit, lesson)))
                for number, lesson in enumerate(shelf.lessons, start=1)
            }
            for part in self._parts():
                self._list.addLayout(part)

    def show_bookmarks(self, bookmarks: Bookmarks, finished: Lesson | None = None) -> None:
        following = bookmarks.next_lesson(self._lessons)
        for lesson in self._lessons:
            self.rows[lesson.id].show_state(bookmarks, is_next=lesson is following)
        then = f"Next is “{following.title}”." if following else "That is the whole course."
        self.news.setText(f"You finished “{finished.title}”. {then}" if finished else _WELCOME)
        set_look(self.news, "right" if finished else "")
        self._next = self.rows[(following or self._lessons[0]).id]
        self.setFocusProxy(self._next.button)
        self._scroll_to_next()

    def showEvent(self, event: QShowEvent) -> None:
        # The rows have no places until the list has been laid out.
        QTimer.singleShot(0, self, self._scroll_to_next)

    def _parts(self) -> Iterator[QBoxLayout]:
        for part, lessons in groupby(self._lessons, lambda lesson: lesson.part):
            heading = [Label(part.upper(), "eyebrow")] if part else []
            yield column(*heading, *(self.rows[lesson.id] for lesson in lessons), spacing=6)

    def _scroll_to_next(self) -> None:
        self._scroller.ensureWidgetVisible(self._next, 0, self._scroller.height() // 3)
