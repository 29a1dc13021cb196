"""What can be practiced. A drill is on one of these skills, or on one mistake."""

from enum import StrEnum

from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.play import Play
from cribtutor.rules.rulebook import Rule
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


# Skills that are practiced together, as the Practice and Progress screens set them out.
GROUPS = {
    "Counting a hand": (*SKILL_OF_KIND.values(), Skill.HANDS, Skill.CRIBS),
    "The play": (Skill.RUNNING_TOTAL, Skill.CALLING, Skill.GO),
    "At the table": (Skill.BOARD, Skill.MUGGINS),
    "Strategy": (Skill.DISCARDING, Skill.PEGGING),
}
# What to remember of each.
REMINDERS: dict[str, str] = {
    Skill.FIFTEENS: Rule.FIFTEENS,
    Skill.PAIRS: Rule.PAIRS,
    Skill.RUNS: Rule.RUNS,
    Skill.FLUSH: Rule.FLUSH,
    Skill.NOBS: Rule.NOBS,
    Skill.HANDS: "Count in one order: **fifteens, pairs, runs, flush, nobs**.",
    Skill.CRIBS: "Count a crib like a hand, except that its flush needs all five cards.",
    Skill.RUNNING_TOTAL: Rule.VALUES,
    Skill.CALLING: "With each card, look for 15 or 31, then a pair, then a run.",
    Skill.GO: Rule.LAST_CARD,
    Skill.BOARD: "Jump your **back** peg, and count on from the front one.",
    Skill.MUGGINS: "Count your opponent’s hand as carefully as your own.",
    Skill.DISCARDING: "Before you throw, ask whose crib it is.",
    Skill.PEGGING: "Before you play a card, ask what could be played on it.",
}
