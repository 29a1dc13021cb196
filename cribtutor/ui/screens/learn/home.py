"""Home: the lesson to go on with, today's practice, and the whole course."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.home import Stop, Week, track, up_next
from cribtutor.activities.lessons.shelf import OWN_PART, Shelf, first_few
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.rules.words import counted
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Database
from cribtutor.storage.people import People
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.mastery import TodayCard
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.learn.track import PartRow, StopButton
from cribtutor.ui.shell.navigator import Navigator


class _Continue(Panel):
    def __init__(self) -> None:
        super().__init__("felt")
        self.heading, self.title = (
            Label("", "felt-eyebrow", wrap=True),
            Label("", "felt-title", wrap=True),
        )
        self.words, self.fan = Label("", "felt", wrap=True), Fan(height=96)
        self.start = Button("", look="gold")
        self.fan.setMaximumHeight(124)
        words = column(self.heading, self.title, self.words, None, row(self.start, None), spacing=5)
        self.setLayout(row((words, 5), (self.fan, 4), spacing=14, margin=16))

    def show_stop(self, stop: Stop) -> None:
        lesson = stop.lesson
        begun = f"CONTINUE · STEP {stop.step + 1} OF {len(lesson.steps)}"
        self.heading.setText(
            begun if stop.step else "UP NEXT" if stop.here else "THE COURSE IS DONE"
        )
        self.title.setText(lesson.title)
        left = f"About {counted(stop.minutes_left, 'minute')}{' left' if stop.step else ''}."
        self.words.setText(f"{lesson.summary} {left}".strip())
        self.start.setText("Continue" if stop.step else "Start" if stop.here else "Take it again")
        self.start.setAccessibleDescription(f"{lesson.title}. {self.words.text()}")
        self.fan.show_piles(stop.piles)


class Home(QWidget):
    opened = Signal(object)

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__()
        self._database, self._people = database, People(database)
        self._lessons: Sequence[Lesson] = ()
        self._next: Lesson
        self.stops: dict[str, StopButton] = {}
        self.title, self.who = Label("", "title"), DropDown("Learner", 8)
        self.open, self.placement = (
            Button("Open a file…"),
            Button("Skip ahead…", navigator.open_placement),
        )
        self._edit = partial(navigator.edit_lesson, None)
        self.write = Button("Write a lesson", self._edit)
        self.outcome, self.problems = Outcome(), Label("", "error", wrap=True)
        self.next, self.today = _Continue(), TodayCard(partial(navigator.open_drill, None))
        self._cards, self._parts = row((self.next, 5), (self.today, 3), spacing=10), column()
        self._scroller = scrolling(holding(column(self._cards, self._parts, None)))
        head = row(self.title, None, Flow((self.placement, self.write, self.open, self.who), 6))
        parts = (head, self.outcome, self.problems, (self._scroller, 1))
        self.setLayout(column(*parts, margin=MARGIN - 4))
        self.setFocusProxy(self.next.start)
        self.next.start.clicked.connect(lambda: self.opened.emit(self._next))
        self.who.activated.connect(lambda: self._people.choose(self.who.currentData()))

    def refresh(self, shelf: Shelf) -> None:
        learner = self._people.current
        self.problems.say(first_few(shelf.problems))
        if shelf.lessons != self._lessons:
            self._lay_track(shelf.lessons)
        stops = track(shelf.lessons, Bookmarks(self._database, learner))
        for stop in stops:
            self.stops[stop.lesson.id].show_stop(stop)
        following = up_next(stops)
        self._next = following.lesson
        self.next.show_stop(following)
        self.today.show_week(Week.of(self._database, learner, datetime.now(UTC)))
        begun = any(stop.stars or stop.step for stop in stops)
        self.title.setText("Welcome back" if begun else "Learn cribbage")
        self.who.show_people(self._people.names, learner)
        self.who.setVisible(self.who.count() > 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._cards, in_tight_window(self))

    def _lay_track(self, lessons: Sequence[Lesson]) -> None:
        self._lessons, self.stops = lessons, {}
        clear(self._parts)
        for name, part in groupby(lessons, lambda lesson: lesson.part):
            edit = self._edit if name == OWN_PART else None
            self._parts.addWidget(line := PartRow(list(part), self.opened.emit, edit))
            self.stops |= line.stops
