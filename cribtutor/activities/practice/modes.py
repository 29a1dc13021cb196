"""The ways to practice: today's, one drill, a sprint, one's own deck, and the placement check."""

import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random

from cribtutor.activities.lessons.exercise import Exercise, Task
from cribtutor.activities.lessons.sitting import Sitting
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.drill_tasks import drill, own_hand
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
_DRILLS_TO_A_LAP = 10


class Practice(Sitting):
    """`results` holds the first try at each drill. Without a `length`, it goes on forever."""

    name: str
    length: int | None = None
    tries = 2

    def __init__(self, student: Student, rng: Random) -> None:
        self.student, self._rng = student, rng
        self.results: list[bool] = []
        self._number = 0
        super().__init__(student, Exercise(self.deal(Ledger()), self.tries))

    @abstractmethod
    def deal(self, ledger: Ledger) -> Task: ...

    def finish(self) -> str:
        """End it, and say how it went."""
        self.finished = True
        return f"{self.name}: {self._score} at the first try." if self.results else ""

    @property
    def heading(self) -> str:
        if self.length:
            return f"{self.name} · {self._number + 1} of {self.length}"
        return f"{self.name} · {self._score}" if self.results else self.name

    @property
    def progress(self) -> tuple[int, int]:
        length = self.length or _DRILLS_TO_A_LAP
        return self._number % length + 1, length

    @property
    def is_last(self) -> bool:
        return self._number + 1 == self.length

    def next(self) -> None:
        if not self.exercise.settled:
            return
        if task := self.exercise.following():
            self.exercise = Exercise(task, self.tries)
        elif self.is_last:
            self.finished = True
        else:
            self._number += 1
            # The pegs race on from drill to drill, and start again once one is home.
            ledger = self.exercise.scene.ledger
            task = self.deal(ledger if ledger.winner is None else Ledger())
            self.exercise = Exercise(task, self.tries)

    def _worked(self, exercise: Exercise) -> None:
        task = exercise.task
        if task.after and exercise.revealed and not exercise.solved:
            # In a drill the pegs show what was earned, so an answer that was given away moves none.
            unpegged = replace(task.after, ledger=task.scene.ledger)
            exercise = replace(exercise, task=replace(task, after=unpegged))
        first_try = exercise.verdict and len(self.results) == self._number
        if first_try and not exercise.question.is_move:
            self.results.append(exercise.solved)
        super()._worked(exercise)

    @property
    def _score(self) -> str:
        return f"{sum(self.results)} of {len(self.results)} right"


class Today(Practice):
    """Hands are counted by subtotals, which tell far more about a mistake than a total does."""

    name = "Today’s practice"
    length = 12

    def __init__(self, student: Student, rng: Random) -> None:
        self.subjects: list[Subject] = []
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        knowledge = self.student.knowledge
        subject = next_subject(knowledge, self.student.clock(), self.subjects)
        self.subjects.append(subject)
        # Until a mistake is certain, every hand should test it.
        near_miss = (
            knowledge.beliefs.get(subject, 0) >= FOUND_OUT and self._rng.random() < _NEAR_MISSES
        )
        return drill(
            subject, self._rng, ledger, near_miss=near_miss, curiosity=curiosity(knowledge)
        )

    def finish(self) -> str:
        topics = listed(mistake.about for mistake in self.student.knowledge.suspected()[:2])
        return f"{super().finish()}{f' Keep working on {topics}.' if topics else ''}".strip()


class OneDrill(Practice):
    def __init__(self, student: Student, rng: Random, subject: Subject, way: Way) -> None:
        self.name, self._subject, self._way = title_of(subject), subject, way
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        near_miss = bool(self.results) and self._rng.random() < _NEAR_MISSES
        return drill(self._subject, self._rng, ledger, self._way, near_miss=near_miss)


class OwnDeck(Practice):
    name = "My own deck"

    def __init__(self, student: Student, rng: Random, way: Way) -> None:
        self._way = way
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        return own_hand(self._rng, ledger, self._way)


class Again(Practice):
    name = "Try it again"
    length = 1

    def __init__(self, student: Student, rng: Random, task: Task) -> None:
        self._task = task
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        return self._task


class Sprint(Practice):
    """A right answer goes straight on. A wrong one is shown, while the clock runs."""

    name = "Sprint"
    tries = 1

    def __init__(
        self,
        student: Student,
        rng: Random,
        skill: Skill,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._skill, self._clock, self._end = skill, clock, clock() + SPRINT_SECONDS
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        return drill(self._skill, self._rng, ledger, Way.TOTAL)

    @property
    def seconds_left(self) -> int:
        return max(0, round(self._end - self._clock()))

    @property
    def heading(self) -> str:
        return f"{self.seconds_left} seconds · {sum(self.results)} right"

    @property
    def progress(self) -> tuple[int, int]:
        return self.seconds_left, SPRINT_SECONDS

    def _worked(self, exercise: Exercise) -> None:
        if not self.seconds_left:
            self.finished = True
            return
        super()._worked(exercise)
        if exercise.solved:
            self.next()

    def finish(self) -> str:
        self.finished, score, student = True, sum(self.results), self.student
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


class Placement(Practice):
    name = "Placement check"
    length = len(_QUESTIONS)
    tries = 1

    def deal(self, ledger: Ledger) -> Task:
        return drill(_QUESTIONS[len(self.results)], self._rng, ledger)

    def finish(self) -> str:
        score, bookmarks = super().finish(), self.student.bookmarks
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
