"""Working through drills, one after another."""

from abc import ABC, abstractmethod
from dataclasses import replace

from cribtutor.activities.exercise import Exercise
from cribtutor.activities.pages import Page, Visit
from cribtutor.activities.scenes import Task
from cribtutor.rules.ledger import Ledger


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
