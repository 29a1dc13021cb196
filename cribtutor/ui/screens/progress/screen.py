"""The Progress screen: how one learner is doing, and what to do next."""

from datetime import date
from functools import partial

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.progress import Advice, progress_of
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.schedule.skills import Skill, Subject, title_of
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import clear, column, figure_tile, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.mastery import SkillButton
from cribtutor.ui.controls.trend_chart import TrendChart
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.progress.people_bar import PeopleBar
from cribtutor.ui.shell.navigator import Navigator

_FIGURES = ("lessons done", "right first time", "seconds a hand", "points missed a game")
_SHOWN_MISTAKES = 3


class ProgressScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._advice = Advice("")
        self.people = PeopleBar(database)
        self.on_undo = self.people.bar.undo
        self.advice, self.go = (
            Label("", "strong", wrap=True),
            Button("Start", self._follow, "primary"),
        )
        self.figures = {name: Label("", "title") for name in _FIGURES}
        self.skills = {skill: SkillButton(skill, partial(self._drill, skill)) for skill in Skill}
        self.mastery = TrendChart("Mastery, out of 100", "", "It grows as you practice.", 100)
        self.accuracy = TrendChart("Right first time", "%", "Answer some drills to see this.", 100)
        self.speed = TrendChart("Seconds a hand", " s", "Count some whole hands to see this.")
        self._mistakes = row()
        tiles = ((figure_tile(figure, name), 1) for name, figure in self.figures.items())
        body = column(
            holding(row(Label("NEXT", "eyebrow"), (self.advice, 1), self.go, margin=10), "panel"),
            row(*tiles),
            Flow(list(self.skills.values()), 6, columns=4),
            self._mistakes,
            (row(self.mastery, self.accuracy, self.speed), 1),
        )
        self.addWidget(holding(column(self.people, (scrolling(holding(body)), 1), margin=MARGIN)))
        self.people.changed.connect(self._refresh)

    def enter(self) -> None:
        self._refresh()
        self.go.setFocus()

    def _refresh(self) -> None:
        progress = progress_of(Student(self.database))
        self.people.refresh()
        self._advice = progress.advice
        self.advice.setText(progress.advice.words)
        figures = (
            f"{progress.lessons_done} of {progress.lessons}",
            _figure(progress.accuracy, ".0%"),
            _figure(progress.seconds, ".0f"),
            _figure(progress.points_given_away, ".1f"),
        )
        for label, figure in zip(self.figures.values(), figures, strict=True):
            label.setText(figure)
        for skill, level in progress.levels.items():
            self.skills[skill].show_standing(progress.growth.get(skill), level)
        clear(self._mistakes)
        for mistake in progress.mistakes[:_SHOWN_MISTAKES]:
            text = f"{title_of(mistake)}\na likely mistake"
            self._mistakes.addWidget(Button(text, partial(self._drill, mistake), "tile-missed"))
        days = [(_named(day.day), day) for day in progress.days]
        self.mastery.show_points([(_named(day), mean) for day, mean in progress.mastery_by_day])
        self.accuracy.show_points([(name, 100 * day.right / day.attempts) for name, day in days])
        self.speed.show_points(
            [(name, day.seconds) for name, day in days if day.seconds is not None]
        )

    def _drill(self, subject: Subject | None) -> None:
        self.navigator.open_drill(subject)

    def _follow(self) -> None:
        target = self._advice.target
        if isinstance(target, Lesson):
            self.navigator.open_lesson(target)
        else:
            self._drill(target)


def _figure(value: float | None, style: str) -> str:
    return "–" if value is None else format(value, style)


def _named(day: date) -> str:
    return f"{day:%b} {day.day}"
