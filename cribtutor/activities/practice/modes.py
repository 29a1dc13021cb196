"""The ways to practice: today's, one drill, a sprint, one's own deck, and the placement check."""

import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from random import Random

from msgspec import structs

from cribtutor.activities.lessons.exercise import Exercise, Task
from cribtutor.activities.lessons.recap import FirstTry, Recap, score_of
from cribtutor.activities.lessons.sitting import Sitting
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.drill_tasks import drill, own_hand
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import FIRST_DEAL, THE_DECK
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import FOUND_OUT
from cribtutor.learning.schedule.planner import curiosity, next_subject
from cribtutor.learning.schedule.skills import REMINDERS, Skill, Subject, title_of
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import counted, listed
from cribtutor.storage.attempts import best_sprints, log_sprint

SPRINT_SECONDS = 60
SPRINTS = (Skill.FIFTEENS, Skill.HANDS, Skill.CALLING)
_NEAR_MISSES = 0.35
_DRILLS_TO_A_LAP = 10
_MOST_TAKEAWAYS = 3


class Practice(Sitting):
    """Without a `length`, it goes on forever."""

    name: str
    length: int | None = None
    tries = 2

    def __init__(self, student: Student, rng: Random) -> None:
        self.student, self._rng = student, rng
        self.results, self._number, self._answered = [], 0, -1
        super().__init__(student, Exercise(self.deal(Ledger()), self.tries))

    @abstractmethod
    def deal(self, ledger: Ledger) -> Task: ...

    def recap(self) -> Recap | None:
        """It ends here, however far it has got."""
        self.finished = True
        if not self.results:
            return None
        # What went wrong comes first.
        tasks = (each.task for each in sorted(self.results, key=lambda each: each.right))
        skills = (task.question.skill or task.skill for task in tasks if task.question)
        reminders = dict.fromkeys(REMINDERS[skill] for skill in skills if skill in REMINDERS)
        takeaways = tuple(reminders)[:_MOST_TAKEAWAYS]
        return Recap(
            "Practice finished", self.name, self._verdict, takeaways, self._growth, self._missed
        )

    @cached_property
    def _verdict(self) -> str:
        """How it went. Anything that its result earns is stored now, and only once."""
        return score_of(self.results)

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
            unpegged = structs.replace(task.after, ledger=task.scene.ledger)
            exercise = replace(exercise, task=replace(task, after=unpegged))
        super()._worked(exercise)

    @property
    def _score(self) -> str:
        return f"{self._right} of {len(self.results)} right"

    @property
    def _right(self) -> int:
        return sum(each.right for each in self.results)

    @property
    def _result(self) -> FirstTry | None:
        """The same cards may come up twice."""
        return self.results[-1] if self._answered == self._number else None

    def _note_result(self) -> None:
        super()._note_result()
        if self.exercise.verdict:
            self._answered = self._number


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

    @cached_property
    def _verdict(self) -> str:
        topics = listed(mistake.about for mistake in self.student.knowledge.suspected()[:2])
        advice = f" Keep working on {topics}." if topics else ""
        return score_of(self.results) + advice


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

    def recap(self) -> None:
        """It goes straight back to where it came from."""
        self.finished = True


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
        self.skill, self._clock, self._end = skill, clock, clock() + SPRINT_SECONDS
        super().__init__(student, rng)

    def deal(self, ledger: Ledger) -> Task:
        return drill(self.skill, self._rng, ledger, Way.TOTAL)

    @property
    def seconds_left(self) -> int:
        return max(0, round(self._end - self._clock()))

    @property
    def heading(self) -> str:
        return f"{self.seconds_left} seconds · {self._right} right"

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

    @cached_property
    def _verdict(self) -> str:
        score, student = self._right, self.student
        if self.seconds_left:
            return "You stopped early, so this one does not count toward your best."
        best = best_sprints(student.database, student.id).get(self.skill, 0)
        log_sprint(student.database, student.id, self.skill, score)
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
_BASICS = (FIRST_DEAL, THE_DECK, "the-board", "practice-round", "counting-routine")
_MOST = 6


class Placement(Practice):
    name = "What you know already"
    length = len(_QUESTIONS)
    tries = 1

    def deal(self, ledger: Ledger) -> Task:
        return drill(_QUESTIONS[len(self.results)], self._rng, ledger)

    @cached_property
    def _verdict(self) -> str:
        bookmarks, asked = self.student.bookmarks, zip(_QUESTIONS, self.results, strict=False)
        passed = {subject for subject, result in asked if result.right}
        known = [lesson for lesson, subjects in _PROOFS.items() if passed >= set(subjects)]
        known += _BASICS if len(passed) >= _MOST else ()
        skipped = [lesson for lesson in course() if lesson.id in known]
        for lesson in skipped:
            bookmarks.mark(lesson, stars=1)
        if first := next((each for each in course() if each.id not in (*known, THE_DECK)), None):
            bookmarks.open(first)
        checked = f" That checks off {counted(len(skipped), 'lesson')}." if skipped else ""
        return score_of(self.results) + checked
