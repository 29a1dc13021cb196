"""Everything that can be practiced, with today's practice first."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import (
    SPRINT_SECONDS,
    SPRINTS,
    OneDrill,
    OwnDeck,
    Placement,
    Practice,
    Sprint,
    Today,
)
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.skills import Skill, Subject, title_of
from cribtutor.storage import settings
from cribtutor.storage.attempts import best_sprints
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.workspace import MARGIN

_WAYS = {Way.TOTAL: "Total", Way.SUBTOTALS: "Subtotals", Way.CARDS: "Card by card"}
_TODAY = (
    "About five minutes, on fresh cards. Your weakest skills and those due for review come first."
)


class PracticeMenu(QWidget):
    started = Signal(object)

    def __init__(self, student: Student) -> None:
        super().__init__()
        self._student, self.rng = student, Random()
        self.news = Label(wrap=True)
        self.today = Button("Today’s practice", partial(self.start, None), "door")
        self.way = Choices(
            "Count by", _WAYS, lambda: settings.WAY.set(student.database, self.way.value)
        )
        self.way.choose(settings.WAY.get(student.database))
        self.drills: dict[Subject, Button] = {
            subject: Button(title_of(subject), partial(self.start, subject), look)
            for subjects, look in ((Skill, ""), (Mistake, "light"))
            for subject in subjects
        }
        self.sprints = {
            skill: self._button("", partial(Sprint, student, self.rng, skill)) for skill in SPRINTS
        }
        self.own_deck = self._button(
            "Use my own deck", lambda: OwnDeck(student, self.rng, self.way.value)
        )
        self.placement = self._button(
            "Played before? Skip ahead", lambda: Placement(student, self.rng)
        )
        today = holding(row(self.today, (self.news, 1), spacing=16, margin=14), "panel")
        body = column(
            today,
            row(Label("Drills", "heading"), None, Label("Count by", "muted"), self.way),
            Flow([*(self.drills[skill] for skill in Skill), self.own_deck], 6, columns=4),
            Label(
                f"Sprints: as many as you can in {SPRINT_SECONDS} seconds",
                "heading",
                wrap=True,
            ),
            Flow(list(self.sprints.values()), 6, columns=3),
            Label("Drills on one mistake", "heading"),
            Flow([self.drills[mistake] for mistake in Mistake], 6, columns=3),
            None,
            spacing=12,
        )
        self._scroller = scrolling(holding(body))
        head = row(Label("Practice", "title"), None, self.placement)
        self.setLayout(column(head, (self._scroller, 1), margin=MARGIN))
        self.setFocusProxy(self.today)

    def refresh(self, news: str) -> None:
        bests = best_sprints(self._student.database, self._student.id)
        self.news.setText(news or _TODAY)
        set_look(self.news, "strong" if news else "")
        for skill, button in self.sprints.items():
            button.setText(title_of(skill) + (f" · best {bests[skill]}" if skill in bests else ""))

    def show_top(self) -> None:
        self._scroller.ensureVisible(0, 0)

    def start(self, subject: Subject | None) -> None:
        """Without a subject, today's practice."""
        if subject is None:
            self.started.emit(Today(self._student, self.rng))
        else:
            self.started.emit(OneDrill(self._student, self.rng, subject, self.way.value))

    def _button(self, text: str, practice: Callable[[], Practice]) -> Button:
        return Button(text, lambda: self.started.emit(practice()))
