"""Typing a class's totals along their rows, as on a keypad. Every key is saved as it is pressed."""

from functools import partial

from msgspec import structs

from cribtutor.activities.groups.marked_papers import MarkedPaper, Marker, shifted
from cribtutor.learning.sheets.boxes import TotalBox
from cribtutor.learning.sheets.worksheets import version_letter
from cribtutor.rules.agreement import folded
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import listed, quoted
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Groups
from cribtutor.storage.markings import MOST_IN_A_BOX, MarkedSheet, Markings, PupilPaper

_SETTLE = "{name}: {doubt} {how} Or press ↓ to leave it for now."
_HOW_TO_SHIFT = "If so, choose “Put it in step”."


class Marking:
    """One sheet being marked: a row for each pupil, with the cursor at a `row` and a `place`."""

    def __init__(self, database: Database, group: str, marked: MarkedSheet) -> None:
        self._markings, self._marker = Markings(database, group), Marker(marked)
        self.marked, self._papers = marked, self._markings.papers(marked.id)
        self._members = partial(Groups(database).members, group)
        self._everyone = everyone = self._members()
        meant = (
            {*marked.sheet.pupils, *self._papers}
            if everyone.keys() & marked.sheet.pupils
            else everyone
        )
        self.people = [person for person in everyone if person in meant]
        if not self.people:
            raise IllegalError("Add some people to the group first.")
        self.names = [everyone[person] for person in self.people]
        self.labels = [box.label for box in self._marker.keys[0].boxes]
        self.versions = [version_letter(n) for n in range(len(self._marker.keys))]
        self.row = next((n for n, each in enumerate(self.people) if each not in self._papers), 0)
        self.place = 0
        # Whether the next digit goes on from those in the box.
        self._typing = False
        # Whether this row has changed since it was logged, and whether it had totals before that.
        self._unlogged = self._had_a_paper = False
        # Whether typing waits for the teacher to settle a doubt about this paper.
        self._held = False
        # For each step to undo, the cursor and the papers that it changed.
        self._earlier: list[tuple[int, int, dict[int, PupilPaper]]] = []

    def paper(self, row: int) -> MarkedPaper:
        return self._marker.mark(self._papers.get(self.people[row], PupilPaper()))

    def total(self, row: int, place: int) -> int | None:
        return next(iter(self.paper(row).paper.totals[place : place + 1]), None)

    def is_settled(self, row: int, place: int | None = None) -> bool:
        """A box, or a whole row, is not judged while it is still being typed."""
        if place is None:
            return not (self._unlogged and row == self.row)
        return not (self._typing and (row, place) == (self.row, self.place))

    @property
    def box(self) -> TotalBox | None:
        """None until the version is known."""
        paper = self.paper(self.row)
        return None if paper.version is None else paper.key.boxes[self.place]

    @property
    def progress(self) -> str:
        papers = [self.paper(n) for n, each in enumerate(self.people) if each in self._papers]
        absent = sum(each.paper.absent for each in papers)
        done = f"{sum(bool(each.said) for each in papers)} of {len(self.people) - absent} marked"
        return f"{done}, {absent} absent" if absent else done

    @property
    def account(self) -> str:
        """What to say on leaving it. A paper whose version is not known counts for nothing yet."""
        rows = (n for n, person in enumerate(self.people) if person in self._papers)
        doubtful = [self.names[row] for row in rows if self.paper(row).doubt]
        check = f" Look again at the version and totals for {listed(doubtful)}." if doubtful else ""
        return f"{self.marked.sheet.title}: {self.progress}.{check}" if self._papers else ""

    @property
    def is_current(self) -> bool:
        return self._members() == self._everyone

    @property
    def is_replacing(self) -> bool:
        """Whether a paper that was in this row is being typed over. One undo brings it all back."""
        return self._unlogged and self._had_a_paper

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def type_digit(self, digit: int) -> None:
        """The first in a box replaces what was there."""
        self._refuse_while_held()
        so_far = self.total(self.row, self.place) if self._typing else None
        total = 10 * (so_far or 0) + digit
        if total > MOST_IN_A_BOX:
            raise IllegalError("A total has two digits at most. Press Enter between the answers.")
        self._write(total)
        self._typing = True

    def is_the_version_wanted(self, letters: str) -> bool:
        """Whether these letters would answer this row's doubt. Any others are a name."""
        paper = self.paper(self.row)
        in_doubt = self.versions[1:] and paper.doubt and not paper.out_of_step
        return bool(in_doubt) and letters.strip().upper() in self.versions

    def type_version(self, letters: str) -> None:
        if (typed := letters.strip().upper()) not in self.versions:
            raise IllegalError(f"The versions are {self.versions[0]} to {self.versions[-1]}.")
        self.choose_version(self.versions.index(typed))

    def rows_called(self, letters: str) -> list[int]:
        """By the whole name or else its start, and then the start of any other word in it."""
        names, wanted = [f"\n{folded(name)}" for name in self.names], folded(letters)
        rows = [n for start in "\n " for n, name in enumerate(names) if start + wanted in name]
        if not rows:
            raise IllegalError(f"No name here begins with {quoted(letters)}.")
        return [n for n in rows if names[n] == f"\n{wanted}"][:1] or list(dict.fromkeys(rows))

    def go_on(self) -> None:
        """To the next box, or to the next pupil. It stays on a paper that is in doubt."""
        self._refuse_while_held()
        if self.place + 1 < len(self.labels):
            self.move(self.row, self.place + 1)
        elif (paper := self.paper(self.row)).doubt:
            self.log()
            if paper.out_of_step:
                self.place, _ = paper.out_of_step
            self._held = True
            self._refuse_while_held()
        else:
            self._next_pupil()

    def rub_out(self) -> None:
        """A digit or, from an empty box, the box before."""
        self._held = False
        if self.total(self.row, self.place) is None and self.place:
            self.move(self.row, self.place - 1)
        total = self.total(self.row, self.place)
        self._write(total // 10 if self._typing and total and total > 9 else None)
        self._typing = self.total(self.row, self.place) is not None

    def shift(self, step: int) -> None:
        """For a row that is out of step: open a blank at the cursor, or close up the box there."""
        self._typing = False
        self._change(totals=shifted(self._padded(), self.place, step))
        self._release()

    def put_in_step(self) -> None:
        if found := self.paper(self.row).out_of_step:
            self.place, step = found
            self.shift(step)

    def clear_row(self) -> None:
        self.move(self.row, 0)
        self._change(totals=(), version=None, absent=False)

    def swap_with(self, row: int) -> None:
        """For a paper that was typed in the wrong row."""
        ours, theirs = self._paper, self.paper(row).paper
        self._earlier.append((self.row, self.place, {self.row: ours, row: theirs}))
        self._put({row: ours, self.row: theirs})
        self.move(self.row, 0)

    def type_dash(self) -> None:
        """At the start of a row it is an absence, and further on a blank."""
        if not self.place or self._paper.absent:
            self.toggle_absent()
            return
        self._refuse_while_held()
        if not self._typing:
            self._write(None)
        self.go_on()

    def toggle_absent(self) -> None:
        """Any totals are kept, in case it was the wrong row."""
        self._typing = False
        self._change(absent=not self._paper.absent)
        if self._paper.absent:
            self._next_pupil()

    def choose_version(self, version: int | None) -> None:
        """With None, it is told from the totals."""
        self._typing = False
        self._change(version=version)
        self._release()

    def move(self, row: int, place: int) -> None:
        row = max(0, min(row, len(self.people) - 1))
        if row != self.row:
            self.log()
        self.row, self.place = row, max(0, min(place, len(self.labels) - 1))
        self._typing = self._held = False

    def undo(self) -> None:
        if self._earlier:
            row, place, papers = self._earlier.pop()
            self._put(papers)
            self.move(row, place)

    def log(self) -> None:
        """The row's answers join that pupil's progress."""
        self._typing = False
        if self._unlogged:
            self._marker.log(self._markings, self.people[self.row], self._paper)
            self._unlogged = False

    @property
    def _paper(self) -> PupilPaper:
        return self.paper(self.row).paper

    def _padded(self) -> list[int | None]:
        return [self.total(self.row, place) for place in range(len(self.labels))]

    def _refuse_while_held(self) -> None:
        """Someone whose eyes are on the pile would otherwise type the next paper over this one."""
        if self._held:
            paper = self.paper(self.row)
            how = _HOW_TO_SHIFT if paper.out_of_step else "Type its letter, and Enter."
            raise IllegalError(
                _SETTLE.format(name=self.names[self.row], doubt=paper.doubt, how=how)
            )

    def _release(self) -> None:
        if self._held and not self.paper(self.row).doubt:
            self._next_pupil()

    def _put(self, papers: dict[int, PupilPaper]) -> None:
        for row, paper in papers.items():
            self.move(row, self.place)
            self._save(paper)
            self.log()

    def _next_pupil(self) -> None:
        """One who has no paper yet, so that a pile in any order overwrites nobody's."""
        self.log()
        later = (*range(self.row + 1, len(self.people)), *range(self.row))
        row = next((n for n in later if self.paper(n).paper == PupilPaper()), None)
        if row is None:
            self.move(self.row, self.place)
        else:
            self.move(row, 0)

    def _write(self, total: int | None) -> None:
        totals = self._padded()
        totals[self.place] = total
        self._change(totals=tuple(totals), absent=self._paper.absent and total is None)

    def _change(self, **changes: object) -> None:
        paper = structs.replace(self._paper, **changes)
        if all(total is None for total in paper.totals):
            paper = structs.replace(paper, totals=())
        if paper != self._paper:
            if not (self._typing or self.is_replacing):
                self._earlier.append((self.row, self.place, {self.row: self._paper}))
            self._save(paper)

    def _save(self, paper: PupilPaper) -> None:
        if not self._unlogged:
            self._had_a_paper = bool(self._paper.totals)
        self._markings.save(self.marked, self.people[self.row], paper)
        self._papers[self.people[self.row]], self._unlogged = paper, True
