"""What can be practiced: today's practice first, and then a few groups of skills."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.home import Week
from cribtutor.activities.lessons.recap import Growth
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
from cribtutor.activities.practice.progress import growth_in_a_week
from cribtutor.activities.scene import Pile
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake
from cribtutor.learning.schedule.skills import GROUPS, Skill, Subject, title_of
from cribtutor.rules.notation import parse_cards
from cribtutor.storage import settings
from cribtutor.storage.attempts import best_sprints
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import Choices, DropDown
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.mastery import MasteryBar, SkillButton, TodayCard
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_tight_window

_PICTURES = ("4C 5D 6S JH / 5H", "7H 8C 6D", "2D 3C 8H KS / 5S", "5H 5D 6C 7C / 9S JH")


class GroupTile(Button):
    def __init__(self, name: str, picture: str, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, "group")
        self.bar = MasteryBar(name)
        fan = Fan([Pile("", parse_cards(pile)) for pile in picture.split("/")], 76)
        fan.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(fan, self.bar, margin=12))
        self.setCheckable(True)
        self.setAccessibleName(name)

    def sizeHint(self) -> QSize:
        return QSize(scaled(190), self.bar.sizeHint().height() + 108)


class PracticeMenu(QWidget):
    started = Signal(object)

    def __init__(self, student: Student) -> None:
        super().__init__()
        self._student, self.rng = student, Random()
        self.today = TodayCard(partial(self.start, None))
        self.way = Choices(
            "Count by",
            {way: way.label for way in Way},
            lambda: settings.WAY.set(student.database, self.way.value),
        )
        self.groups = {
            name: GroupTile(name, picture, partial(self.show_group, name))
            for name, picture in zip(GROUPS, _PICTURES, strict=True)
        }
        self.drills = {skill: SkillButton(skill, partial(self.start, skill)) for skill in Skill}
        self.sprints = {
            skill: self._button("", partial(Sprint, student, self.rng, skill)) for skill in SPRINTS
        }
        self.own_deck = self._button(
            "Count my own deck", lambda: OwnDeck(student, self.rng, self.way.value)
        )
        self.placement = self._button(
            "Played before? Skip ahead", lambda: Placement(student, self.rng)
        )
        self.mistakes = DropDown("Drill one common mistake", 22)
        self.mistakes.setPlaceholderText("One common mistake…")
        self._counting = holding(row(Label("Count by", "muted"), (self.way, 1)))
        skills = Flow(self.drills.values(), 6, columns=4)
        self._more = Flow([self.mistakes, self.own_deck], 6)
        sprints = (
            Label(
                f"SPRINTS · AS MANY AS YOU CAN IN {SPRINT_SECONDS} SECONDS", "eyebrow", wrap=True
            ),
            *self.sprints.values(),
        )
        self._cards = row(
            (self.today, 1),
            (holding(column(*sprints, spacing=4, margin=12), "panel"), 1),
            spacing=10,
        )
        body = column(
            self._cards,
            Flow(self.groups.values(), 10, columns=len(GROUPS)),
            holding(column(skills, self._counting, self._more, margin=12), "panel"),
            None,
            spacing=10,
        )
        self._scroller = scrolling(holding(body))
        head = row(Label("Practice", "title"), None, self.placement)
        self.setLayout(column(head, (self._scroller, 1), margin=MARGIN - 4))
        self.setFocusProxy(self.today.start)
        self.mistakes.activated.connect(lambda: self.start(Mistake(self.mistakes.currentData())))
        self.show_group(next(iter(GROUPS)))

    def refresh(self) -> None:
        student, now = self._student, self._student.clock()
        knowledge, bests = student.knowledge, best_sprints(student.database, student.id)
        growth = growth_in_a_week(knowledge, now)
        self.way.choose(settings.WAY.get(student.database))
        self.today.show_week(Week.of(student.database, student.id, now))
        for skill, drill in self.drills.items():
            drill.show_standing(growth.get(skill), knowledge.level(skill, now))
        for name, skills in GROUPS.items():
            whole = knowledge.mastery_of_all(skills)
            self.groups[name].bar.show_growth(Growth(skills[0], whole, None) if whole else None)
        for skill, button in self.sprints.items():
            button.setText(title_of(skill) + (f" · best {bests[skill]}" if skill in bests else ""))
        self.mistakes.setCurrentIndex(-1)

    def show_group(self, name: str) -> None:
        skills = GROUPS[name]
        for each, tile in self.groups.items():
            tile.setChecked(each == name)
        for skill, drill in self.drills.items():
            drill.setVisible(skill in skills)
        counting, playing = Skill.HANDS in skills, Skill.CALLING in skills
        self._counting.setVisible(counting)
        self.own_deck.setVisible(counting)
        self._more.setVisible(counting or playing)
        self.mistakes.clear()
        for mistake in IN_THE_SHOW if counting else IN_THE_PLAY:
            self.mistakes.addItem(title_of(mistake), mistake.value)

    def start(self, subject: Subject | None) -> None:
        """Without a subject, today's practice."""
        if subject is None:
            self.started.emit(Today(self._student, self.rng))
        else:
            self.started.emit(OneDrill(self._student, self.rng, subject, self.way.value))

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._cards, in_tight_window(self))

    def _button(self, text: str, practice: Callable[[], Practice]) -> Button:
        return Button(text, lambda: self.started.emit(practice()))
