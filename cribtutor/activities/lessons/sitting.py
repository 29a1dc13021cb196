"""One exercise after another: what every sitting has, and a learner's way through a lesson."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cribtutor.activities.lessons.exercise import Exercise, Task
from cribtutor.activities.lessons.recap import (
    FirstTry,
    Growth,
    Recap,
    score_of,
    stars_for,
)
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.scene import YOU
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.course.lesson_files import step_teaching
from cribtutor.learning.course.lesson_format import Lesson, PegStep
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.ledger import Ledger
from cribtutor.storage import settings
from cribtutor.storage.database import Database

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reporter

_PUT_ONE_RIGHT = "Put the last one right for all three stars."
_PUT_THEM_RIGHT = "Put the others right for all three stars."
_REMEMBERED = "From now on your counts are pegged for you. You can change that in Settings."


class Sitting(ABC):
    """A lesson or some practice, from its first exercise until it is `finished` or left.

    `results` has the first try at each question.
    """

    def __init__(self, student: Student, first: Exercise) -> None:
        self.student, self.exercise, self.finished = student, first, False
        self.results: list[FirstTry] = []
        self._mastery_before: dict[str, int | None] = {}

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How far it has got, out of how much."""

    @property
    @abstractmethod
    def is_last(self) -> bool: ...

    @abstractmethod
    def next(self) -> None:
        """Go on, if nothing is left to answer."""

    @abstractmethod
    def recap(self) -> Recap | None:
        """None if it has been left with nothing to say."""

    @property
    def title(self) -> str:
        return self.exercise.task.title

    @property
    def text(self) -> str:
        """Markdown."""
        return self.exercise.task.text

    @property
    def uses_the_board(self) -> bool:
        return True

    def reporter(self) -> "Reporter":
        from cribtutor.activities.aloud.sittings import SittingReporter

        return SittingReporter(self)

    def answer(self, answer: Any) -> None:
        self._logged(self.student.answer(self.exercise, answer))

    def show_me(self, draft: Any = None) -> None:
        self._logged(self.student.give_up(self.exercise, draft))

    def hint(self) -> None:
        self._worked(replace(self.exercise, hinted=True))

    def retry(self) -> None:
        self._worked(self.exercise.retry())

    def ask_which(self) -> None:
        self.exercise = replace(self.exercise, owned_up=frozenset())

    def own_up(self, place: int) -> None:
        self.exercise = self.student.own_up(self.exercise, place)
        self._note_result()

    def peg_for_me(self) -> None:
        """It is no miss."""
        self.exercise = self.exercise.show_me()

    def _logged(self, exercise: Exercise) -> None:
        """Other sittings may come between two answers, so growth is noted answer by answer."""
        for skill, mastery in self.student.tested.items():
            self._mastery_before.setdefault(skill, mastery)
        self._worked(exercise)

    def _worked(self, exercise: Exercise) -> None:
        """A move that is accepted goes straight on."""
        self.exercise = exercise
        if not exercise.question.is_move:
            self._note_result()
        elif exercise.solved:
            self.next()

    def _note_result(self) -> None:
        """The remark waits until the answer is out, so it is the last wrong answer's."""
        exercise, verdict = self.exercise, self.exercise.verdict
        if verdict is None:
            return
        if (result := self._result) is None:
            again = replace(
                exercise.task, title=self.title, text=self._asking, follow=None, to_peg=0
            )
            self.results.append(result := FirstTry(again, exercise.solved))
        if not exercise.solved:
            result.remark = f"{verdict.headline.rstrip('.')}. {verdict.detail}".strip()

    @property
    def _result(self) -> FirstTry | None:
        asked = self.exercise.task.question
        return next((each for each in self.results if each.task.question == asked), None)

    @property
    def _asking(self) -> str:
        """The text as it was before the answer came out."""
        return self.text

    @property
    def _missed(self) -> tuple[FirstTry, ...]:
        return tuple(each for each in self.results if not (each.right or each.mended))

    @property
    def _growth(self) -> tuple[Growth, ...]:
        now, tried = self.student.knowledge, self._mastery_before
        return tuple(
            Growth(each, now.mastery(each) or 0, tried[each]) for each in Skill if each in tried
        )


class SecondGo(Sitting):
    """What was missed in another sitting, once more. It ends on that one's recap."""

    def __init__(self, first: Sitting, missed: Sequence[FirstTry]) -> None:
        self._first, self._again, self._place = first, missed, 0
        super().__init__(first.student, Exercise(missed[0].task))
        self._mastery_before = first._mastery_before

    @property
    def heading(self) -> str:
        return "Once more · {} of {}".format(*self.progress)

    @property
    def progress(self) -> tuple[int, int]:
        return self._place + 1, len(self._again)

    @property
    def is_last(self) -> bool:
        return self._place + 1 == len(self._again)

    def next(self) -> None:
        if self.exercise.settled and self.is_last:
            self.finished = True
        elif self.exercise.settled:
            self._place += 1
            self.exercise = Exercise(self._again[self._place].task)

    def recap(self) -> Recap | None:
        return self._first.recap()

    def _note_result(self) -> None:
        super()._note_result()
        self._again[self._place].mended = bool(self._result and self._result.right)


class LessonSitting(Sitting):
    """`step` counts from 0. Unless it is only `looking`, it keeps the learner's bookmark."""

    def __init__(
        self,
        student: Student,
        lesson: Lesson,
        step: int = 0,
        seed: int = 0,
        *,
        looking: bool = False,
    ) -> None:
        self.lesson, self._looking = lesson, looking
        self._openings = opening_tasks(lesson, seed)
        self._trail: list[tuple[int, Exercise]] = []
        self._missed_steps: set[int] = set()
        super().__init__(student, Exercise(self._openings[step]))
        self._turn_to(step, self._opened(self._openings[step]))
        if not looking:
            self._recall(step)

    @property
    def heading(self) -> str:
        return "{} · {} of {}".format(self.lesson.title, *self.progress)

    @property
    def progress(self) -> tuple[int, int]:
        return self.step + 1, len(self.lesson.steps)

    @property
    def is_last(self) -> bool:
        last_step = self.step + 1 == len(self._openings)
        return last_step and self.exercise.settled and self.exercise.following() is None

    @property
    def title(self) -> str:
        return super().title or self.lesson.steps[self.step].title

    @property
    def text(self) -> str:
        then = self.lesson.steps[self.step].then
        return super().text or (self.exercise.revealed and then) or self._asking

    @property
    def _asking(self) -> str:
        return self.exercise.task.text or self.lesson.steps[self.step].text

    @property
    def can_go_back(self) -> bool:
        return bool(self._trail or self.step)

    @cached_property
    def uses_the_board(self) -> bool:
        """It is left out of a lesson that sets no score and in which no peg can move."""
        scenes = (scene for task in self._openings for scene in (task.scene, task.after) if scene)
        may_peg = any(task.follow or task.consequence for task in self._openings)
        set_out = any(step.scores for step in self.lesson.steps)
        return may_peg or set_out or any(scene.ledger != Ledger() for scene in scenes)

    def next(self) -> None:
        if not self.exercise.settled:
            return
        if self.is_last:
            self.finished = True
            self._mark(0, stars_for(self.results))
            return
        self._trail.append((self.step, self.exercise))
        if task := self.exercise.following():
            self.exercise = self._opened(task)
        else:
            self._turn_to(self.step + 1, self._opened(self._openings[self.step + 1]))

    def back(self) -> None:
        """An answer is still there on going back to it, but a move is taken back."""
        if self._trail:
            step, exercise = self._trail.pop()
            was_a_move = exercise.task.question and exercise.question.is_move
            self._turn_to(step, exercise.retry() if was_a_move else exercise)
        elif self.step:
            self._turn_to(self.step - 1, self._opened(self._openings[self.step - 1]))

    def _turn_to(self, step: int, exercise: Exercise) -> None:
        self.step: int = step
        self.exercise = exercise
        self._mark(step)

    def recap(self) -> Recap | None:
        if self._looking or not self.finished:
            return None
        stars, missed = stars_for(self.results), self._missed
        # A second go may have earned another.
        self._mark(0, stars)
        words = [score_of(self.results)] if len(self.results) > 1 else []
        if missed:
            words.append(_PUT_ONE_RIGHT if len(missed) == 1 else _PUT_THEM_RIGHT)
        elif not all(each.right for each in self.results):
            words.append("You have put the rest right.")
        lesson = self.lesson
        return Recap(
            "Lesson finished",
            lesson.title,
            " ".join(words),
            lesson.takeaways,
            self._growth,
            missed,
            stars,
        )

    def peg_for_me(self) -> None:
        """After a count it is remembered. A step that teaches pegging will still ask."""
        super().peg_for_me()
        if not isinstance(self.lesson.steps[self.step], PegStep):
            settings.PEG_FOR_ME.set(self.student.database, True)
            told = Verdict(
                False, f"You are on {self.exercise.scene.ledger.scores[YOU]}", _REMEMBERED
            )
            self.exercise = replace(self.exercise, verdict=told)

    def _opened(self, task: Task) -> Exercise:
        if task.to_peg and settings.PEG_FOR_ME.get(self.student.database):
            task = replace(task, to_peg=0)
        return Exercise(task)

    def _recall(self, step: int) -> None:
        """Of the steps taken before a restart, it is known only which had a wrong answer."""
        stored = set(self.student.bookmarks.missed(self.lesson))
        self._missed_steps = missed = {each for each in stored if each < step}
        if missed != stored:
            self.student.bookmarks.set_missed(self.lesson, missed)
        for place, (its, task) in enumerate(
            zip(self.lesson.steps[:step], self._openings, strict=False)
        ):
            if task.question and not task.question.is_move:
                again = replace(task, title=its.title, text=its.text, follow=None, to_peg=0)
                self.results.append(FirstTry(again, place not in missed, its.title))

    def _note_result(self) -> None:
        super()._note_result()
        result, noted = self._result, self.step in self._missed_steps
        if result and not (result.right or noted or self._looking):
            self._missed_steps.add(self.step)
            self.student.bookmarks.set_missed(self.lesson, self._missed_steps)

    def _mark(self, step: int, stars: int = 0) -> None:
        if not self._looking:
            self.student.bookmarks.mark(self.lesson, step, stars=stars)


class OpenLessons:
    """A lesson that is closed goes on from the very card, and after a restart from its step."""

    def __init__(self, database: Database) -> None:
        self._student = Student(database)
        self._left_open: dict[str, LessonSitting] = {}

    def resume(self, lesson: Lesson) -> LessonSitting:
        sitting = self._left_open.get(lesson.id)
        if sitting is None or sitting.lesson != lesson or sitting.finished:
            step = self._student.bookmarks.step(lesson)
            sitting = LessonSitting(self._student, lesson, step, secrets.randbits(32))
            self._left_open[lesson.id] = sitting
        self._student.bookmarks.open(lesson)
        return sitting

    def look_up(self, mistake: str) -> LessonSitting:
        """The step that teaches it, with no bookmark moved."""
        return LessonSitting(self._student, *step_teaching(mistake), looking=True)
