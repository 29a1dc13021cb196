"""Questions that the coach answers: what to throw, and what to play."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property

from cribtutor.coach.grading import Decision, Judgment, described, judge
from cribtutor.coach.view import PlayerView
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.questions.question import Question
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import Card, total_value
from cribtutor.rules.play import LIMIT


@dataclass(frozen=True)
class StrategyQuestion(Question[Decision]):
    """Any choice that is as good as the best, near enough, is right.

    With `to_win` it is the chance of winning from this score that counts, and otherwise points.
    """

    view: PlayerView
    to_win: bool = False

    @cached_property
    def _best(self) -> Judgment:
        return judge(self.view, to_win=self.to_win)

    @property
    def solution(self) -> Decision:
        return self._best.best

    @property
    def cards(self) -> str:
        return " / ".join(" ".join(map(str, pile)) for pile in (self.view.hand, self.view.series))

    def explain(self) -> Verdict:
        return Verdict(False, f"Best: {described(self.solution)}", self._best.why)

    def check(self, answer: Decision) -> Verdict:
        if refusal := self._refusal(answer):
            return replace(self.explain(), hint=refusal)
        found = judge(self.view, answer, to_win=self.to_win)
        if found.is_sound(to_win=self.to_win):
            return Verdict(True, f"Right: {described(answer)}", found.why)
        cost = (
            f"{found.chance:.1%} of your chances" if self.to_win else f"{found.points:.1f} points"
        )
        gives_up = f"Your choice, to {described(answer)}, gives up {cost} in all."
        headline = self.explain().headline
        return Verdict(False, headline, f"{found.why} {gives_up}", f"{gives_up} {self.hint}")

    @abstractmethod
    def _refusal(self, answer: Decision) -> str:
        """Why it is not a choice that can be made, if it is not."""


class BestThrowQuestion(StrategyQuestion):
    @property
    def skill(self) -> str:
        return Skill.DISCARDING

    @property
    def hint(self) -> str:
        whose = "you" if self.view.dealer else "the other side"
        return f"Weigh what you keep against what you throw: the crib scores for {whose}."

    def _refusal(self, answer: Decision) -> str:
        return (
            "" if isinstance(answer, tuple) and len(answer) == 2 else "Choose two cards to throw."
        )


class BestCardQuestion(StrategyQuestion):
    @property
    def skill(self) -> str:
        return Skill.PEGGING

    @property
    def hint(self) -> str:
        return "What does each card score now, and what could be played on it?"

    def _refusal(self, answer: Decision) -> str:
        if not isinstance(answer, Card) or answer not in self.view.hand:
            return "Play one of the cards in your hand."
        too_high = total_value((*self.view.series, answer)) > LIMIT
        return f"{answer.label} would pass 31." if too_high else ""
