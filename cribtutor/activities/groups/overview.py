"""A group at a glance: each person's grasp of each skill, and what to teach next."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cribtutor.activities.groups.marked_papers import log_waiting_papers
from cribtutor.learning.diagnosis.miscounts import KIND_OF
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, WHAT_YOU_DID, Mistake
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING, Knowledge
from cribtutor.learning.schedule.skills import GROUPS, SKILL_OF_KIND, Skill
from cribtutor.learning.sheets.aimed import kinds_for
from cribtutor.learning.sheets.boxes import boxes_in
from cribtutor.rules.show import ALL_KINDS, Kind
from cribtutor.rules.words import counted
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
_SURE, _CLOSE, _ENOUGH_TO_BE_SURE = 0.8, 0.5, 2


class Grasp(StrEnum):
    SURE = "sure"
    CLOSE = "close"
    SHAKY = "shaky"
    UNTRIED = ""


@dataclass(frozen=True, slots=True)
class Pupil:
    """`mistakes` come likeliest first."""

    id: str
    name: str
    grasps: dict[str, Grasp]
    mistakes: list[Mistake]


@dataclass(frozen=True, slots=True)
class TeachingPoint:
    """A misunderstanding, who holds it, and the kinds to count while teaching it."""

    mistake: Mistake
    pupils: list[Pupil]
    kinds: tuple[Kind, ...]

    @property
    def headline(self) -> str:
        return f"{counted(len(self.pupils), 'pupil')} {WHAT_YOU_DID[self.mistake]}"


@dataclass(frozen=True, slots=True)
class SheetMark:
    marked: MarkedSheet
    right: int

    def __str__(self) -> str:
        return f"{self.right} of {boxes_in(self.marked.sheet.versions[0])}"


class Overview:
    def __init__(self, database: Database, group: Group) -> None:
        self.group, self._markings = group, Markings(database, group.id)
        log_waiting_papers(self._markings)
        self.sheets = self._markings.all
        members = Groups(database).members(group.id).items()
        self.pupils = [_pupil(who, name, knowledge_of(database, who)) for who, name in members]

    @cached_property
    def points(self) -> list[TeachingPoint]:
        """The commonest first."""
        holders = defaultdict(list)
        for pupil in self.pupils:
            for mistake in pupil.mistakes:
                holders[mistake].append(pupil)
        common = sorted((m for m in Mistake if m in holders), key=lambda m: -len(holders[m]))
        return [TeachingPoint(m, holders[m], self.kinds_for(m)) for m in common]

    def kinds_for(self, mistake: Mistake) -> tuple[Kind, ...]:
        taught = {kind for marked in self.sheets for kind in marked.sheet.kinds}
        return kinds_for(mistake, tuple(taught) or ALL_KINDS)

    @property
    def best_news(self) -> str:
        """The skill that most are sure of, if half of the group is."""
        sure = {s: sum(each.grasps[s] is Grasp.SURE for each in self.pupils) for s in STRANDS}
        best = max(sure, key=sure.__getitem__)
        enough = sure[best] and 2 * sure[best] >= len(self.pupils)
        return (
            f"{sure[best]} of {len(self.pupils)} are sure of {in_a_sentence(best)}."
            if enough
            else ""
        )

    @property
    def has_evidence(self) -> bool:
        return any(grasp for pupil in self.pupils for grasp in pupil.grasps.values())

    def marks_of(self, pupil: Pupil) -> list[SheetMark]:
        """The latest first."""
        marks = ((marked, self._marks.get((marked.id, pupil.id))) for marked in self.sheets)
        return [SheetMark(marked, right) for marked, right in marks if right is not None]

    @cached_property
    def _marks(self) -> dict[tuple[str, str], int]:
        return self._markings.marks()


def in_a_sentence(strand: str) -> str:
    return {"Flush": "the flush", "Hands": "whole hands"}.get(strand, strand.lower())


def _pupil(person: str, name: str, knowledge: Knowledge) -> Pupil:
    mistakes = knowledge.suspected(WORTH_MENTIONING)
    troubled = set(map(_skill_spoiled_by, mistakes))
    grasps = {
        strand: _grasp(knowledge, skills) if troubled.isdisjoint(skills) else Grasp.SHAKY
        for strand, skills in STRANDS.items()
    }
    return Pupil(person, name, grasps, mistakes)


def _grasp(knowledge: Knowledge, skills: tuple[Skill, ...]) -> Grasp:
    recent = [each for s in skills if s in knowledge.skills for each in knowledge.skills[s].recent]
    if not recent:
        return Grasp.UNTRIED
    share = sum(recent) / len(recent)
    if share >= _SURE and len(recent) >= _ENOUGH_TO_BE_SURE:
        return Grasp.SURE
    return Grasp.CLOSE if share >= _CLOSE else Grasp.SHAKY


def _skill_spoiled_by(mistake: Mistake) -> Skill:
    if mistake in IN_THE_PLAY:
        return Skill.CALLING
    if mistake is Mistake.CRIB_FLUSH:
        return Skill.CRIBS
    return SKILL_OF_KIND[KIND_OF[mistake]] if mistake in KIND_OF else Skill.HANDS
