"""Questions that the coach answers: what to throw, and what to play."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial

from msgspec.structs import replace

from cribtutor.coach.aims import weigh
from cribtutor.coach.grading import Decision, Judgment, described, judge_among
from cribtutor.coach.view import PlayerView
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.questions.question import Question
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import Card, in_notation, total_value
from cribtutor.rules.play import LIMIT


@dataclass(frozen=True)
class StrategyQuestion(Question[Decision]):
    """Any choice that is as good as the best, near enough, is right.

    With `to_win` it is the chance of winning from this score that counts, and otherwise points.
    """

    view: PlayerView
    to_win: bool = False

    @cached_property
    def _judged(self) -> Callable[[Decision | None], Judgment]:
        """The table asks again each time that it is drawn, and a search is slow."""
        return cache(partial(judge_among, weigh(self.view, to_win=self.to_win), self.view))

    @property
    def solution(self) -> Decision:
        return self._judged(None).best

    @property
    def cards(self) -> str:
        return " / ".join(in_notation(pile) for pile in (self.view.hand, self.view.series))

    def judgment(self, answer: Decision) -> Judgment | None:
        """None if it is not a choice that can be made."""
        return None if self._refusal(answer) else self._judged(answer)

    def explain(self) -> Verdict:
        best = self._judged(None)
        return Verdict(False, f"Best: {described(best.best)}", best.reason, figures=best.figures)

    def check(self, answer: Decision) -> Verdict:
        found = self.judgment(answer)
        if found is None:
            return replace(self.explain(), hint=self._refusal(answer))
        if found.is_sound:
            detail = found.reason
            if found.chosen != found.best:
                detail = f"That is about as good as the coach’s choice, to {described(found.best)}."
            return Verdict(True, f"Right: {described(answer)}", detail, figures=found.figures)
        hint = f"{found.hint} {self.hint}"
        return replace(self.explain(), detail=found.reason, hint=hint, figures=found.figures)

    @abstractmethod
    def _refusal(self, answer: Decision) -> str:
        """Why it is not a choice that can be made, if it is not."""


class BestThrowQuestion(StrategyQuestion):
    @property
    def skill(self) -> str:
        return Skill.DISCARDING

    @property
    def hint(self) -> str:
        whose = "you" if self.view.dealer else "your opponent"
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
