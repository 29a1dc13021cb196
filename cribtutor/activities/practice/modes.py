"""Working through drills, one after another."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.sitting import Page, Visit
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.drill_tasks import drill, own_hand
from cribtutor.activities.scene import Task
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import FOUND_OUT
from cribtutor.learning.schedule.planner import curiosity, next_subject
from cribtutor.learning.schedule.skills import Skill, Subject, title_of
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import counted, listed
from cribtutor.storage.attempts import best_sprints, log_sprint

SPRINT_SECONDS = 60
SPRINTS = (Skill.FIFTEENS, Skill.HANDS, Skill.CALLING)
_NEAR_MISSES = 0.35


class Session(ABC):
    """`results` holds the first try at each drill. Without a `length`, it goes on forever."""

    name: str
    length: int | None = None
    tries = 2

    def __init__(self) -> None:
        self.results: list[bool] = []
        self.finished = False
        self._number = 0
        self.visit = self._visit(self.deal(Ledger()))

    @abstractmethod
    def deal(self, ledger: Ledger) -> Task: ...

    def finish(self) -> str:
        """End the session, and say how it went."""
        self.finished = True
        return f"{self.name}: {self._score} at the first try." if self.results else ""

    @property
    def page(self) -> Page:
        task, number = self.visit.task, self._number + 1
        where = f"{number} of {self.length}" if self.length else self._score
        return Page(
            self.visit,
            f"{self.name} · {where}" if self.results or self.length else self.name,
            task.title,
            task.text,
            (number, self.length) if self.length else (self._number % 10 + 1, 10),
            can_go_back=None,
            is_last=number == self.length,
        )

    def worked(self, exercise: Exercise) -> None:
        task = self.visit.task
        if task.after and exercise.revealed and not exercise.solved:
            # In a drill the pegs show what was earned, so an answer that was given away moves none.
            task = replace(task, after=replace(task.after, ledger=task.scene.ledger))
        self.visit = Visit(0, task, exercise)
        if exercise.question.is_move:
            if exercise.solved:
                self.next()
        elif exercise.verdict and len(self.results) == self._number:
            self.results.append(exercise.solved)

    def next(self) -> None:
        visit = self.visit
        if not (visit.settled and visit.exercise):
            return
        if task := visit.task.follow and visit.task.follow(visit.exercise.outcome):
            self.visit = self._visit(task)
        elif self._number + 1 == self.length:
            self.finished = True
        else:
            self._number += 1
            # The pegs race on through the session, and start again once one is home.
            ledger = visit.scene.ledger
            self.visit = self._visit(self.deal(ledger if ledger.winner is None else Ledger()))

    def _visit(self, task: Task) -> Visit:
        assert task.question is not None
        return Visit(0, task, Exercise(task.question, tries=self.tries))

    @property
    def _score(self) -> str:
        return f"{sum(self.results)} of {len(self.results)} right"


class Today(Session):
    """Hands are counted by subtotals, which tell far more about a mistake than a total does."""

    name = "Today’s practice"
    length = 12

    def __init__(self, student: Student, rng: Random) -> None:
        self._student, self._rng = student, rng
        self.subjects: list[Subject] = []
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        knowledge = self._student.knowledge
        subject = next_subject(knowledge, self._student.clock(), self.subjects)
        self.subjects.append(subject)
        # Until a mistake is certain, every hand should test it.
        near_miss = (
            knowledge.beliefs.get(subject, 0) >= FOUND_OUT and self._rng.random() < _NEAR_MISSES
        )
        return drill(
            subject, self._rng, ledger, near_miss=near_miss, curiosity=curiosity(knowledge)
        )

    def finish(self) -> str:
        topics = listed(mistake.about for mistake in self._student.knowledge.suspected()[:2])
        return f"{super().finish()}{f' Keep working on {topics}.' if topics else ''}".strip()


class OneDrill(Session):
    def __init__(self, subject: Subject, rng: Random, way: Way) -> None:
        self.name, self._subject, self._rng, self._way = title_of(subject), subject, rng, way
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        near_miss = bool(self.results) and self._rng.random() < _NEAR_MISSES
        return drill(self._subject, self._rng, ledger, self._way, near_miss=near_miss)


class OwnDeck(Session):
    name = "My own deck"

    def __init__(self, rng: Random, way: Way) -> None:
        self._rng, self._way = rng, way
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        return own_hand(self._rng, ledger, self._way)


class Again(Session):
    name = "Try it again"
    length = 1

    def __init__(self, task: Task) -> None:
        self._task = task
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        return self._task


class Sprint(Session):
    """A right answer goes straight on. A wrong one is shown, while the clock runs."""

    name = "Sprint"
    tries = 1

    def __init__(
        self,
        student: Student,
        skill: Skill,
        rng: Random,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._student, self._skill, self._rng = student, skill, rng
        self._clock, self._end = clock, clock() + SPRINT_SECONDS
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        return drill(self._skill, self._rng, ledger, Way.TOTAL)

    @property
    def seconds_left(self) -> int:
        return max(0, round(self._end - self._clock()))

    @property
    def page(self) -> Page:
        heading = f"{self.seconds_left} seconds · {sum(self.results)} right"
        return replace(super().page, heading=heading, progress=(self.seconds_left, SPRINT_SECONDS))

    def worked(self, exercise: Exercise) -> None:
        if not self.seconds_left:
            self.finished = True
            return
        super().worked(exercise)
        if exercise.solved:
            self.next()

    def finish(self) -> str:
        self.finished, score, student = True, sum(self.results), self._student
        if self.seconds_left:
            return "The sprint was stopped early, so it does not count."
        best = best_sprints(student.database, student.id).get(self._skill, 0)
        log_sprint(student.database, student.id, self._skill, score)
        verdict = "That is a personal best!" if score > best else f"Your best is {best}."
        return f"Time! {score} right in {SPRINT_SECONDS} seconds. {verdict}"


# Each lesson, with the drills that must all be right to skip it.
_PROOFS: dict[str, tuple[Subject, ...]] = {
    "fifteens": (Mistake.LONG_FIFTEENS,),
    "pairs": (Mistake.TRIPLE_AS_PAIR,),
    "runs": (Mistake.SINGLE_RUN,),
    "flush-nobs-heels": (Mistake.CRIB_FLUSH, Mistake.NOBS_MISSED),
    "scratchpad": (Mistake.CARRY_OVER_RESET,),
    "go-and-31": (Mistake.THIRTY_ONE_AND_GO,),
    "runs-in-the-play": (Mistake.RUN_IN_ORDER,),
}
_QUESTIONS = tuple(subject for subjects in _PROOFS.values() for subject in subjects)
# Someone who gets most of those right has plainly played before.
_BASICS = ("the-deck", "the-board", "practice-round", "counting-routine")
_MOST = 6


class Placement(Session):
    name = "Placement check"
    length = len(_QUESTIONS)
    tries = 1

    def __init__(self, student: Student, rng: Random) -> None:
        self._student, self._rng = student, rng
        super().__init__()

    def deal(self, ledger: Ledger) -> Task:
        return drill(_QUESTIONS[len(self.results)], self._rng, ledger)

    def finish(self) -> str:
        score, bookmarks = super().finish(), self._student.bookmarks
        passed = {
            subject for subject, right in zip(_QUESTIONS, self.results, strict=False) if right
        }
        known = [lesson for lesson, subjects in _PROOFS.items() if passed >= set(subjects)]
        known += _BASICS if len(passed) >= _MOST else ()
        skipped = [lesson for lesson in course() if lesson.id in known]
        for lesson in skipped:
            bookmarks.mark(lesson, done=True)
        following = bookmarks.next_lesson(course())
        then = f" Under Learn, go on from “{following.title}”." if following else ""
        return score and f"{score} That checks off {counted(len(skipped), 'lesson')}.{then}"
