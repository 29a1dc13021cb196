"""A count in a game against the computer, made with the aids that the lessons have."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from msgspec import structs

from cribtutor.activities.games.computer import COMPUTER, LEARNER, computers_count
from cribtutor.activities.games.hand_counting import show_order
from cribtutor.activities.lessons.deal_tasks import counting
from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.sitting import Sitting
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.narrator import Narrator, Sentence
from cribtutor.learning.questions.on_the_show import CountQuestion, MugginsQuestion
from cribtutor.rules.actions import Action, Call, Calling, Count, Muggins
from cribtutor.rules.game import Game
from cribtutor.rules.words import dashed
from cribtutor.storage import settings

_COUNT = "Count it with the starter."
_UNDER_MUGGINS = "Count it with the starter. The computer takes any points that you miss."
_CHECK = "The computer says that this is **{claim}**. How many points did it miss, if any?"
_TAKEN = "The computer calls muggins, and takes {points}."
_HEADING = Sentence("{name} deals · score {scores}", "You deal · score {scores}")


class GameCount(Sitting):
    """The learner's own count, or their check of the computer's. The first answer stands.

    `settle` puts it into the game, which logs it, and gives the game that follows.
    """

    def __init__(
        self, student: Student, game: Game, narrator: Narrator, settle: Callable[..., Game]
    ) -> None:
        self._game, self._narrator, self._settle = game, narrator, settle
        due = game.due
        self._seat, self._hand = (
            (due.seat, due.hand) if due and due.hand else game.round.next_show()
        )
        way = settings.WAY.get(student.database)
        task = counting(game.ledger, self._seat, self._hand, way)
        text = _UNDER_MUGGINS if game.agreement.muggins else _COUNT
        if self._seat == COMPUTER:
            self._claim = (
                due.claimed
                if due and due.claimed is not None
                else computers_count(game, self._hand)
            )
            task = replace(task, question=MugginsQuestion(self._hand, self._claim))
            text = _CHECK.format(claim=self._claim)
        title = narrator.label(self._seat, crib=self._hand.crib)
        super().__init__(student, Exercise(replace(task, title=title, text=text), tries=1))
        self.answered = False

    @property
    def heading(self) -> str:
        scores = dashed(self.exercise.scene.ledger.scores)
        return self._narrator.say(_HEADING, self._game.round.dealer, scores=scores)

    @property
    def progress(self) -> tuple[int, int]:
        order = show_order(self._game)
        return order.index((self._seat, self._hand.crib)) + 1, len(order)

    @property
    def is_last(self) -> bool:
        return False

    def next(self) -> None:
        if self.exercise.settled:
            task = self.exercise.following()
            self.exercise, self.finished = Exercise(task) if task else self.exercise, task is None

    def recap(self) -> None:
        return None

    def answer(self, answer: Any) -> None:
        if self.answered:
            super().answer(answer)
        else:
            self._put_into_the_game(self.exercise.submit(answer, self.student.knowledge.beliefs))

    def show_me(self, pending: Any = None) -> None:
        if self.answered:
            super().show_me(pending)
        else:
            self._put_into_the_game(self.exercise.show_me(pending, self.student.knowledge.beliefs))

    def peg_for_me(self) -> None:
        super().peg_for_me()
        settings.PEG_FOR_ME.set(self.student.database, True)

    def _put_into_the_game(self, checked: Exercise) -> None:
        before = self._game
        after = self._settle(*self._actions(checked))
        mine, theirs = (
            now - was for now, was in zip(after.ledger.scores, before.ledger.scores, strict=True)
        )
        own = self._seat == LEARNER
        by_hand = own and not settings.PEG_FOR_ME.get(self.student.database)
        task = replace(
            checked.task,
            after=structs.replace(checked.task.scene, ledger=after.ledger),
            news=_TAKEN.format(points=theirs) if own and theirs else "",
            to_peg=mine if by_hand else 0,
        )
        self.exercise, self.answered = replace(checked, task=task), True

    def _actions(self, checked: Exercise) -> list[Action]:
        due, answer = self._game.due, checked.answer
        counted: list[Action] = [] if due else [Count()]
        if self._seat == COMPUTER:
            claimed: list[Action] = [] if due and due.claimed is not None else [Call(self._claim)]
            over = self._game.after(*counted, *claimed).over
            return [
                *counted,
                *claimed,
                *([] if over else [Muggins(LEARNER, answer[0] if answer else 0)]),
            ]
        question = checked.question
        assert isinstance(question, CountQuestion)
        if answer is not None:
            return [*counted, Call(question.claimed(answer))]
        # Asking to be shown is no claim, so for once the hand is counted for the learner.
        callers = self._game.callers
        return (
            [Call(question.show.total)]
            if due
            else [Calling(frozenset()), Count(), Calling(callers)]
        )
