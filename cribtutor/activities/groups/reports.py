"""A group on paper and in spreadsheets: each pupil's report in plain words, the grid, the marks."""

from dataclasses import dataclass

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.overview import (
    STRANDS,
    Grasp,
    Overview,
    Pupil,
    SheetMark,
    in_a_sentence,
)
from cribtutor.activities.groups.teaching_points import TeachingPoint
from cribtutor.learning.diagnosis.mistakes import WHAT_YOU_DID
from cribtutor.learning.schedule.skills import REMINDERS
from cribtutor.learning.schedule.spacing import local_day
from cribtutor.learning.sheets.aimed import WorkedExample, worked_example
from cribtutor.learning.sheets.boxes import boxes_in
from cribtutor.rules.words import listed
from cribtutor.storage.markings import MarkedSheet
from cribtutor.text_files import csv_file

# As many as fit on one page.
_MOST_MISTAKES, _MOST_REMINDERS, _MOST_MARKS = 2, 3, 3
_HOW_IT_GOES = {
    Grasp.SURE: "You are sure of {}.",
    Grasp.CLOSE: "You are nearly there with {}.",
    Grasp.SHAKY: "You need more practice with {}.",
}
_NOTHING_YET = "There is nothing to report this time. Your next worksheet will show how it goes."
_TAKE_IT_SLOWLY = "Lay each hand out with real cards, and count one kind of thing at a time."
# For whoever helps at home, and does not know the game.
_VALUES = "When cards are added up, an ace is 1, and a jack, queen or king is 10."
_STILL_HARD = "Counting a whole hand is still hard for you. Most people find it so at first."
_MORE_TIME = "You did not get to the end of your last sheet. Speed comes with practice."
_IMPROVED = "Your latest mark is well up on the one before. Well done!"
_WELL_DONE = "Your latest mark is a very good one. Well done!"
# As shares of a sheet.
_UNFINISHED, _A_RISE, _A_GOOD_MARK = 0.7, 0.2, 0.9


@dataclass(frozen=True, slots=True)
class Report:
    """It speaks to the pupil. `to_work_on` has each mistake in words, with an example."""

    name: str
    group: str
    summary: list[str]
    to_work_on: list[tuple[str, WorkedExample]]
    reminders: list[str]
    marks: list[str]


def report_on(overview: Overview, pupil: Pupil) -> Report:
    known = [strand for strand in STRANDS if not pupil.is_unproven(strand)]
    having = {grasp: [s for s in known if pupil.grasp(s) is grasp] for grasp in _HOW_IT_GOES}
    marks = overview.marks_of(pupil)
    to_work_on = [
        (f"You probably {WHAT_YOU_DID[each]}.", worked_example(each, overview.kinds_for(each)))
        for each in pupil.mistakes[:_MOST_MISTAKES]
    ]
    if pupil.is_adrift:
        to_work_on = [(_TAKE_IT_SLOWLY, TeachingPoint(None, [], overview.kinds_taught).example)]
        having[Grasp.SHAKY] = []
    summary = [
        _HOW_IT_GOES[grasp].format(listed(map(in_a_sentence, strands)))
        for grasp, strands in having.items()
        if strands
    ]
    summary += [_STILL_HARD] if pupil.is_adrift else []
    summary += _on_the_marks([mark for mark in marks if mark.right is not None])
    weak = [] if to_work_on else [*having[Grasp.SHAKY], *having[Grasp.CLOSE]][:_MOST_REMINDERS]
    reminders = [REMINDERS[STRANDS[strand][0]].replace("**", "") for strand in weak]
    return Report(
        pupil.name,
        overview.group.name,
        summary or [_NOTHING_YET],
        to_work_on,
        [_VALUES] if len(to_work_on) == 1 else reminders,
        [f"{dated(mark.marked)}: {mark}" for mark in marks[:_MOST_MARKS]],
    )


def _on_the_marks(marks: list[SheetMark]) -> list[str]:
    """One remark at most. The latest mark is the first."""
    shares = [(mark.right or 0) / mark.out_of for mark in marks[:2]]
    if marks and marks[0].answered <= marks[0].out_of * _UNFINISHED:
        return [_MORE_TIME]
    if shares[1:] and shares[0] >= shares[1] + _A_RISE:
        return [_IMPROVED]
    return [_WELL_DONE] if shares and shares[0] >= _A_GOOD_MARK else []


def dated(marked: MarkedSheet) -> str:
    return f"{marked.sheet.title}, {written_day(local_day(marked.time))}"


def group_file(overview: Overview) -> bytes:
    """The grid, and a column of marks for each sheet. It can be opened again as a list of names."""
    sheets = overview.sheets[::-1]
    headings = (f"{dated(each)} (out of {boxes_in(each.sheet.versions[0])})" for each in sheets)
    rows: list[list[object]] = [["Name", *STRANDS, "Needs", *headings]]
    for pupil in overview.pupils:
        marks = {
            mark.marked.id: str(mark) if mark.right is None else mark.right
            for mark in overview.marks_of(pupil)
        }
        by_sheet = (marks.get(each.id, "") for each in sheets)
        rows.append([pupil.name, *map(pupil.grasp, STRANDS), pupil.needs, *by_sheet])
    return csv_file(rows)
