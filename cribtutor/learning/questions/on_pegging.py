"""Moving one's own peg: the back one jumps, counting on from the front one."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.questions.question import Question
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.rules.words import counted


class PegMove(NamedTuple):
    """Which peg was lifted, and the hole that it was put in."""

    front: bool
    hole: int


@dataclass(frozen=True)
class PegQuestion(Question[PegMove]):
    ledger: Ledger
    side: int
    points: int

    @property
    def pegs(self) -> Pegs:
        return self.ledger.pegs[self.side]

    @property
    def solution(self) -> PegMove:
        return PegMove(False, self.ledger.peg(self.side, self.points).scores[self.side])

    @property
    def skill(self) -> str:
        return Skill.BOARD

    @property
    def cards(self) -> str:
        return f"{self.pegs.front} + {self.points}"

    @property
    def hint(self) -> str:
        start = "The first hole past your front peg" if self.pegs.front else "The first hole"
        return f"{start} is 1. Count on from there to {self.points}."

    def check(self, answer: PegMove) -> Verdict:
        if fault := self._fault(answer):
            return replace(self.explain(), detail=f"{fault} {self._working}", hint=fault)
        return Verdict(True, f"Right: you are on {answer.hole}", self._working)

    def explain(self) -> Verdict:
        return Verdict(False, f"It goes in hole {self.solution.hole}", self._working)

    def written(self, answer: PegMove) -> str:
        return f"{'front' if answer.front else 'back'} {answer.hole}"

    @property
    def _working(self) -> str:
        front, hole = self.pegs.front, self.solution.hole
        if front + self.points > hole:
            return f"You needed only {hole - front}, so your peg stops in the game hole."
        if not front:
            return "Your other peg waits for your next score."
        return (
            f"{front} + {self.points} is {hole}. The gap between your pegs shows what you scored."
        )

    def _fault(self, answer: PegMove) -> str:
        """Until the first score, the two pegs are alike."""
        front, back, jumped = self.pegs.front, self.pegs.back, answer.hole - self.pegs.front
        if answer.front and front:
            return "You moved your front peg. Leave it on your old score, and jump the back one."
        if answer.hole == self.solution.hole:
            return ""
        if back != front and answer.hole == back + self.points:
            return "You counted on from your back peg. Count from the front one."
        if jumped <= 0:
            return "The peg must land ahead of your front one."
        if jumped == self.points - 1 and front:
            return "You stopped one short. The hole that your front peg is in does not count."
        return f"You moved {counted(jumped, 'hole')} on, and you scored {self.points}."
