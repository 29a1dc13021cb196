"""A group at a glance: each person's grasp of each skill, and their marks."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from cribtutor.activities.groups.marked_papers import log_waiting_papers
from cribtutor.learning.diagnosis.miscounts import KIND_OF
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, WHAT_YOU_DID, Mistake
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING, Knowledge
from cribtutor.learning.schedule.skills import GROUPS, SKILL_OF_KIND, Skill
from cribtutor.learning.sheets.aimed import kinds_for
from cribtutor.learning.sheets.boxes import boxes_in
from cribtutor.rules.show import ALL_KINDS, Kind
from cribtutor.rules.words import capitalized
from cribtutor.storage.attempts import knowledge_of
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group, Groups
from cribtutor.storage.markings import MarkedSheet, Markings

# The columns of the grid, each with the skills behind it.
STRANDS: dict[str, tuple[Skill, ...]] = {
    **{kind.heading.title(): (skill,) for kind, skill in SKILL_OF_KIND.items()},
    "Hands": (Skill.HANDS,),
    "Cribs": (Skill.CRIBS,),
    "The play": GROUPS["The play"],
}
_IN_A_SENTENCE = {"Flush": "the flush", "Hands": "whole hands", "Cribs": "how a crib differs"}
_SURE, _CLOSE, _ENOUGH_TO_BE_SURE = 0.8, 0.5, 2


class Grasp(StrEnum):
    SURE = "sure"
    CLOSE = "close"
    SHAKY = "shaky"
    UNTRIED = ""


class Tries(NamedTuple):
    """The latest answers on a strand."""

    right: int
    out_of: int


@dataclass(frozen=True, slots=True)
class Pupil:
    """A member of the group, with their `tries` by strand and their likeliest `mistakes` first."""

    id: str
    name: str
    tries: dict[str, Tries]
    mistakes: list[Mistake]

    def grasp(self, strand: str) -> Grasp:
        right, out_of = self.tries[strand]
        if self._spoiling(strand) or right < _CLOSE * out_of:
            return Grasp.SHAKY
        if right >= _SURE * out_of and out_of >= _ENOUGH_TO_BE_SURE:
            return Grasp.SURE
        return Grasp.CLOSE if out_of else Grasp.UNTRIED

    def is_unproven(self, strand: str) -> bool:
        """Whether every answer was right, but there are too few to go by."""
        right, out_of = self.tries[strand]
        return 0 < right == out_of < _ENOUGH_TO_BE_SURE and not self._spoiling(strand)

    def grounds(self, strand: str) -> str:
        """Why their grasp is what it is."""
        right, out_of = self.tries[strand]
        tried = f"{right} right of the last {out_of}" if out_of else "not tried"
        if self.is_unproven(strand):
            tried += ", which is too few to be sure"
        if strand == "Cribs" and out_of:
            tried += ", leaving aside errors that any hand would show"
        causes = "".join(f"; {WHAT_YOU_DID[mistake]}" for mistake in self._spoiling(strand))
        return f"{self.name}, {in_a_sentence(strand)}: {tried}{causes}."

    @property
    def is_adrift(self) -> bool:
        """Whether they get most whole counts wrong, and no misunderstanding explains it."""
        return not self.mistakes and self.grasp("Hands") is Grasp.SHAKY

    @property
    def needs(self) -> str:
        causes = capitalized("; ".join(WHAT_YOU_DID[mistake] for mistake in self.mistakes))
        return "Struggled, with no one cause" if self.is_adrift else causes

    def _spoiling(self, strand: str) -> list[Mistake]:
        return [m for m in self.mistakes if _skill_spoiled_by(m) in STRANDS[strand]]


@dataclass(frozen=True, slots=True)
class SheetMark:
    """One pupil's mark on one sheet. `right` is None if they were absent."""

    marked: MarkedSheet
    right: int | None
    answered: int

    @property
    def out_of(self) -> int:
        return boxes_in(self.marked.sheet.versions[0])

    def __str__(self) -> str:
        if self.right is None:
            return "absent"
        blank = self.out_of - self.answered
        return f"{self.right} of {self.out_of}" + (f", with {blank} blank" if blank else "")


class Overview:
    def __init__(self, database: Database, group: Group) -> None:
        self.group, self._markings = group, Markings(database, group.id)
        log_waiting_papers(self._markings)
        self.sheets = self._markings.all
        members = Groups(database).members(group.id).items()
        self.pupils = [_pupil(who, name, knowledge_of(database, who)) for who, name in members]

    @cached_property
    def kinds_taught(self) -> tuple[Kind, ...]:
        met = {kind for marked in self.sheets for kind in marked.sheet.kinds}
        return tuple(kind for kind in Kind if kind in met) or ALL_KINDS

    def kinds_for(self, mistake: Mistake) -> tuple[Kind, ...]:
        return kinds_for(mistake, self.kinds_taught)

    @property
    def best_news(self) -> str:
        """The skill that most are sure of, if half of those who have tried it are."""
        grasps = ((s, [grasp for p in self.pupils if (grasp := p.grasp(s))]) for s in STRANDS)
        best, tried = max(grasps, key=lambda each: each[1].count(Grasp.SURE))
        sure = tried.count(Grasp.SURE)
        news = f"{sure} of {len(tried)} are sure of {in_a_sentence(best)}."
        return news if sure > 1 and 2 * sure >= len(tried) else ""

    @property
    def has_evidence(self) -> bool:
        return any(tries.out_of for pupil in self.pupils for tries in pupil.tries.values())

    def marks_of(self, pupil: Pupil) -> list[SheetMark]:
        """The latest first."""
        marks = self._markings.marks_of(pupil.id)
        return [SheetMark(each, *marks[each.id]) for each in self.sheets if each.id in marks]


def in_a_sentence(strand: str) -> str:
    return _IN_A_SENTENCE.get(strand, strand.lower())


def _pupil(person: str, name: str, knowledge: Knowledge) -> Pupil:
    def tries(skills: tuple[Skill, ...]) -> Tries:
        recent = [r for s in skills if s in knowledge.skills for r in knowledge.skills[s].recent]
        return Tries(sum(recent), len(recent))

    by_strand = {strand: tries(skills) for strand, skills in STRANDS.items()}
    return Pupil(person, name, by_strand, knowledge.suspected(WORTH_MENTIONING))


def _skill_spoiled_by(mistake: Mistake) -> Skill:
    if mistake in IN_THE_PLAY:
        return Skill.CALLING
    if mistake is Mistake.CRIB_FLUSH:
        return Skill.CRIBS
    return SKILL_OF_KIND[KIND_OF[mistake]] if mistake in KIND_OF else Skill.HANDS
