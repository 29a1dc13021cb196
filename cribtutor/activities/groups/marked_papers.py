"""What comes of a pupil's paper: its version, its mark, and what lies behind wrong totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from cribtutor.learning.diagnosis.mistakes import WHAT_YOU_DID, Mistake, Mistakes
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING, Attempt
from cribtutor.learning.schedule.skills import Skill
from cribtutor.learning.sheets.boxes import boxes_of
from cribtutor.learning.sheets.weighing import AnswerKey, Totals
from cribtutor.learning.sheets.worksheets import version_letter
from cribtutor.rules.words import capitalized, counted, listed
from cribtutor.storage.markings import MarkedSheet, Markings, PupilPaper, attempt_id

# How many more totals must agree with one version than with any other, for it to be that one.
_CLEAR_LEAD = 2
# How many more must be right with a gap opened or closed, for a row to be out of step.
_OUT_OF_STEP = 4
# Up to this share of wrong totals, with no pattern in them, are called slips.
_SLIPS = 1 / 3


@dataclass(frozen=True)
class MarkedPaper:
    """A paper set against the sheet's `keys`, of which there is one for each version.

    `version` is None while the totals do not tell which it is. A `rival` is a version that fits
    them far better than the one that the teacher gave.
    """

    paper: PupilPaper
    keys: Sequence[AnswerKey]
    version: int | None
    rival: int | None = None

    @property
    def key(self) -> AnswerKey:
        return self.keys[self.version or 0]

    @cached_property
    def said(self) -> dict[int, int]:
        """The totals by their places, or none if the pupil was absent or the version is unknown."""
        return {} if self.paper.absent or self.version is None else self.key.said(self.paper.totals)

    @property
    def mark(self) -> int | None:
        return self.key.mark(self.paper.totals) if self.said else None

    def is_wrong(self, place: int) -> bool:
        return self.said.get(place, self.key.right[place]) != self.key.right[place]

    @cached_property
    def findings(self) -> dict[str, float]:
        return self.key.findings(self.paper.totals) if self.said else {}

    @property
    def mistakes(self) -> Mistakes:
        return tuple(
            Mistake(m) for m, chance in self.findings.items() if chance >= WORTH_MENTIONING
        )

    @cached_property
    def out_of_step(self) -> tuple[int, int] | None:
        """The place at which an answer was skipped (1) or typed twice (-1), if it seems so."""
        totals, boxes = self.paper.totals, range(len(self.key.boxes))
        if len(totals) - self.key.mark(totals) < _OUT_OF_STEP:
            return None
        key, place, step = max(
            product(self.keys, boxes, (1, -1)),
            key=lambda each: each[0].mark(shifted(totals, *each[1:])),
        )
        as_typed = max(each.agreement(totals) for each in self.keys)
        gain = key.agreement(shifted(totals, place, step)) - as_typed
        return (place, step) if gain >= _OUT_OF_STEP else None

    @property
    def doubt(self) -> str:
        """What the teacher must settle before the mark can be trusted."""
        if self.paper.absent or not self.key.said(self.paper.totals):
            return ""
        if self.out_of_step:
            return f"Out of step from number {self.key.boxes[self.out_of_step[0]].label}?"
        if self.version is None:
            return "Which version?"
        return "" if self.rival is None else f"Is it version {version_letter(self.rival)}?"

    @property
    def has_no_pattern(self) -> bool:
        return not self.mistakes and sum(map(self.is_wrong, self.said)) > _SLIPS * len(self.said)

    @property
    def remark(self) -> str:
        if self.paper.absent:
            return "Absent"
        if self.doubt or not self.said:
            return self.doubt
        if self.mistakes:
            return capitalized(listed(WHAT_YOU_DID[mistake] for mistake in self.mistakes))
        if self.has_no_pattern:
            return "No pattern in the wrong ones"
        wrong, blank = sum(map(self.is_wrong, self.said)), len(self.key.boxes) - len(self.said)
        faults = [counted(n, what) for n, what in ((wrong, "slip"), (blank, "blank")) if n]
        return ", ".join(faults) or "All right"

    def attempts(self, marked: MarkedSheet) -> list[Attempt]:
        """One for each total. A blank makes none, since the pupil may have run out of time."""
        return [
            Attempt(
                attempt_id(marked.id, place),
                marked.time,
                self._skill(place).value,
                not self.is_wrong(place),
                self.key.boxes[place].cards,
                str(total),
                parts=self._parts(place),
                findings=self.findings if place == max(self.said) else {},
            )
            for place, total in self.said.items()
        ]

    def _skill(self, place: int) -> Skill:
        """With no pattern in the paper, each total counts against whatever its problem tests."""
        box = self.key.boxes[place]
        return box.skill(box.answer() if self.has_no_pattern else self.said[place], self.mistakes)

    def _parts(self, place: int) -> dict[str, bool]:
        box = self.key.boxes[place]
        if self.has_no_pattern:
            return dict.fromkeys(box.parts(box.answer(), ()), not self.is_wrong(place))
        return box.parts(self.said[place], self.mistakes)


def shifted(totals: Totals, place: int, step: int) -> tuple[int | None, ...]:
    """With a gap opened at the place, or the box there closed up, and as long as before."""
    middle = (None, *totals[place : place + 1]) if step > 0 else ()
    return (*totals[:place], *middle, *totals[place + 1 :], None)[: len(totals)]


class Marker:
    """Marks the papers of one sheet."""

    def __init__(self, marked: MarkedSheet) -> None:
        self.marked, sheet = marked, marked.sheet
        self.keys = [AnswerKey(list(boxes_of(each, sheet.kinds))) for each in sheet.versions]
        self._done: dict[PupilPaper, MarkedPaper] = {}

    def mark(self, paper: PupilPaper) -> MarkedPaper:
        if paper not in self._done:
            likeliest = self._likeliest_version(paper)
            given = paper.version if paper.version in range(len(self.keys)) else None
            version = likeliest if given is None else given
            rival = likeliest if likeliest != version else None
            self._done[paper] = MarkedPaper(paper, self.keys, version, rival)
        return self._done[paper]

    def log(self, markings: Markings, person: str, paper: PupilPaper) -> None:
        """Its answers join the pupil's progress."""
        done = self.mark(paper)
        markings.log(self.marked.id, person, done.mark, done.attempts(self.marked))

    def _likeliest_version(self, paper: PupilPaper) -> int | None:
        if len(self.keys) == 1:
            return 0
        if not self.keys[0].said(paper.totals):
            return None
        *_, (second, _), (first, version) = sorted(
            (key.agreement(paper.totals), version) for version, key in enumerate(self.keys)
        )
        return version if first - second >= _CLEAR_LEAD else None


def log_waiting_papers(markings: Markings) -> None:
    """Those that were being typed when the program stopped, or that an undo has brought back."""
    waiting = markings.unlogged()
    for marked in markings.all if waiting else ():
        if people := [person for marking, person in waiting if marking == marked.id]:
            marker, papers = Marker(marked), markings.papers(marked.id)
            for person in papers.keys() & people:
                marker.log(markings, person, papers[person])
