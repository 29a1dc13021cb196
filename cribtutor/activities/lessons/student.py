"""The learner at the keyboard: every answer they give is diagnosed in the light of their past."""

from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from msgspec import structs

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.questions.question import Question
from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.storage.attempts import knowledge_of, log_attempt, replace_latest
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Database
from cribtutor.storage.people import People
from cribtutor.storage.schema import new_id

# Any longer, and the learner was not counting but away.
_LONGEST_SECONDS = 300


class Student:
    """`tested` has each skill that the last answer bore on, with its mastery before that answer."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        person: str | None = None,
    ) -> None:
        self.database, self.clock = database, clock
        self.id = person or People(database).current
        self.bookmarks = Bookmarks(database, self.id)
        self.tested: dict[str, int | None] = {}
        self._asked = clock()
        self._first_try: Attempt | None = None
        self._tried: deque[tuple[Question[Any], Knowledge]] = deque(maxlen=60)

    @property
    def knowledge(self) -> Knowledge:
        return knowledge_of(self.database, self.id)

    def knowledge_before(self, question: Question[Any]) -> Knowledge:
        """As it stood at the first try, or a second would count the same cards twice."""
        earlier = next((known for tried, known in self._tried if tried is question), None)
        return earlier or self.knowledge

    def start_timing(self) -> None:
        self._asked = self.clock()

    def answer(self, exercise: Exercise, answer: Any) -> Exercise:
        known = self.knowledge_before(exercise.question)
        return self._logged(exercise, exercise.submit(answer, known.beliefs), known)

    def give_up(self, exercise: Exercise, draft: Any = None) -> Exercise:
        self.tested = {}
        known = self.knowledge_before(exercise.question)
        shown = exercise.show_me(draft, known.beliefs)
        return shown if exercise.misses else self._logged(exercise, shown, known)

    def own_up(self, exercise: Exercise, place: int) -> Exercise:
        """Once it is exact, what they missed takes the place of the guess in their record."""
        question, known = exercise.question, self.knowledge_before(exercise.question)
        after, guess = exercise.own_up(place, known.beliefs), self._first_try
        counted = (question.cards, question.written(exercise.answer))
        if after.owned_up is None and guess and (guess.cards, guess.answer) == counted:
            exact = structs.replace(guess, suspects=after.diagnosis.chances)
            replace_latest(self.database, self.id, known, guess, exact)
            self._first_try = exact
        return after

    def _logged(self, before: Exercise, after: Exercise, known: Knowledge) -> Exercise:
        question, skill, now = after.question, after.task.skill, self.clock()
        self.tested = {}
        if not (skill or question.skill):
            return after
        seconds = (now - self._asked).total_seconds()
        attempt = Attempt(
            new_id(),
            now,
            str(question.skill or skill),
            after.solved,
            question.cards,
            "" if after.answer is None else question.written(after.answer),
            seconds if after.solved and 0 <= seconds <= _LONGEST_SECONDS else None,
            hinted=before.hinted,
            repeat=any(question is tried for tried, _ in self._tried),
            exposed=tuple(map(str, after.diagnosis.exposed)),
            suspects=after.diagnosis.chances,
            drill=str(skill),
            parts={} if after.answer is None else question.parts(after.answer),
        )
        if not attempt.repeat:
            self._first_try = attempt
            self.tested = {each: known.mastery(each) for each in attempt.answers}
        self._tried.append((question, known))
        log_attempt(self.database, self.id, attempt)
        return after
