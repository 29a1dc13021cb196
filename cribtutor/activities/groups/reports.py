"""A group on paper and in spreadsheets: each pupil's report in plain words, the grid, the marks."""

from dataclasses import dataclass

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.overview import STRANDS, Grasp, Overview, Pupil, in_a_sentence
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
_NOTHING_YET = "There is no work of yours to go on yet."
_TAKE_IT_SLOWLY = "Lay each hand out with real cards, and count one kind of thing at a time."
_WELL_DONE = "Well done!"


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
    having = {grasp: [s for s in STRANDS if pupil.grasp(s) is grasp] for grasp in _HOW_IT_GOES}
    summary = [
        _HOW_IT_GOES[grasp].format(listed(map(in_a_sentence, strands)))
        for grasp, strands in having.items()
        if strands
    ]
    if pupil.is_adrift:
        summary.append(_TAKE_IT_SLOWLY)
    elif having[Grasp.SURE] and not (having[Grasp.SHAKY] or having[Grasp.CLOSE]):
        summary.append(_WELL_DONE)
    to_work_on = [
        (f"You probably {WHAT_YOU_DID[each]}.", worked_example(each, overview.kinds_for(each)))
        for each in pupil.mistakes[:_MOST_MISTAKES]
    ]
    weak = [] if to_work_on else [*having[Grasp.SHAKY], *having[Grasp.CLOSE]][:_MOST_REMINDERS]
    return Report(
        pupil.name,
        overview.group.name,
        summary or [_NOTHING_YET],
        to_work_on,
        [REMINDERS[STRANDS[strand][0]].replace("**", "") for strand in weak],
        [f"{dated(mark.marked)}: {mark}" for mark in overview.marks_of(pupil)[:_MOST_MARKS]],
    )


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
