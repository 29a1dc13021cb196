"""What can be practiced. A drill is on one of these skills, or on one mistake."""

from enum import StrEnum

from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.play import Play
from cribtutor.rules.show import Kind
from cribtutor.rules.words import capitalized


class Skill(StrEnum):
    FIFTEENS = "fifteens"
    PAIRS = "pairs"
    RUNS = "runs"
    FLUSH = "flush"
    NOBS = "nobs"
    HANDS = "whole-hands"
    CRIBS = "cribs"
    RUNNING_TOTAL = "running-total"
    CALLING = "calling-points"
    GO = "go-and-31"
    BOARD = "moving-your-peg"
    MUGGINS = "muggins"
    DISCARDING = "what-to-throw"
    PEGGING = "what-to-play"

    @property
    def about(self) -> str:
        return self.value.replace("-", " ")


Subject = Skill | Mistake

SKILL_OF_KIND = dict(zip(Kind, Skill, strict=False))
SUBJECTS: dict[str, Subject] = {subject.value: subject for subject in (*Skill, *Mistake)}


def title_of(subject: Subject) -> str:
    return capitalized(subject.about)


def skill_of_call(after: Play) -> Skill:
    """A call that ends a series is one on the go and 31."""
    return Skill.CALLING if after.series else Skill.GO
