"""What comes of a pupil's paper: its version, its mark, and what lies behind wrong totals."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from cribtutor.learning.diagnosis.mistakes import WHAT_YOU_DID, Mistake, Mistakes
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING, Attempt
from cribtutor.learning.sheets.boxes import boxes_of
from cribtutor.learning.sheets.weighing import AnswerKey
from cribtutor.rules.words import capitalized, counted, listed
from cribtutor.storage.markings import MarkedSheet, Markings, PupilPaper, attempt_id

# How many more totals must agree with one version than with any other, for it to be that one.
_CLEAR_LEAD = 2
# Up to this share of wrong totals, with no pattern in them, are called slips.
_SLIPS = 1 / 3


@dataclass(frozen=True)
class MarkedPaper:
    """`version` is None while the totals do not tell which it is. `rival` fits them far better."""

    paper: PupilPaper
    key: AnswerKey
    version: int | None
    rival: int | None = None

    @cached_property
    def said(self) -> dict[int, int]:
        """Nothing, unless it can be marked."""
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

    @property
    def needs_a_look(self) -> bool:
        """Whether its version is in doubt."""
        unknown = self.version is None and bool(self.key.said(self.paper.totals))
        return not self.paper.absent and (unknown or self.rival is not None)

    @property
    def remark(self) -> str:
        if self.paper.absent:
            return "Absent"
        if self.needs_a_look:
            return "Another version fits better" if self.said else "Which version? Type its letter."
        if not self.said:
            return ""
        if self.mistakes:
            return capitalized(listed(WHAT_YOU_DID[mistake] for mistake in self.mistakes))
        wrong, blank = sum(map(self.is_wrong, self.said)), len(self.key.boxes) - len(self.said)
        if wrong > _SLIPS * len(self.said):
            return "No pattern in the wrong ones"
        faults = [counted(n, what) for n, what in ((wrong, "slip"), (blank, "blank")) if n]
        return ", ".join(faults) or "All right"

    def attempts(self, marked: MarkedSheet) -> list[Attempt]:
        attempts = [
            Attempt(
                attempt_id(marked.id, place),
                marked.time,
                (box := self.key.boxes[place]).skill(self.mistakes).value,
                not self.is_wrong(place),
                box.cards,
                str(total),
                parts=box.parts(total, self.mistakes),
            )
            for place, total in self.said.items()
        ]
        return [
            *attempts[:-1],
            *(structs.replace(a, findings=self.findings) for a in attempts[-1:]),
        ]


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
            self._done[paper] = MarkedPaper(paper, self.keys[version or 0], version, rival)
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
