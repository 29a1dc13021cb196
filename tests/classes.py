"""A small class with a check-up, and typing its papers as a teacher does."""

from datetime import UTC, datetime
from functools import cache

from cribtutor.activities.groups.intake import Intake
from cribtutor.activities.groups.marked_papers import Marker
from cribtutor.activities.groups.marking import Marking
from cribtutor.activities.groups.printed_sheets import sheet_with_code
from cribtutor.storage.markings import MarkedSheet

CHECK_UP = "WZ00-50CK"
NAMES = ("Ann", "Bob", "Cy", "Di")


def new_group(database, names=NAMES, title="Room 12"):
    return Intake(database, None, names).save(title)


def new_marking(database, group, code=CHECK_UP, versions=1):
    marked = MarkedSheet.new(sheet_with_code(code, versions), datetime.now(UTC))
    return Marking(database, group.id, marked)


@cache
def totals(*mistakes, code=CHECK_UP, version=0):
    """Of a pupil who makes these mistakes every time, and never slips."""
    marker = Marker(MarkedSheet.new(sheet_with_code(code, version + 1), datetime.now(UTC)))
    return tuple(box.answer(mistakes) for box in marker.keys[version].boxes)


def type_row(marking, row):
    for total in row:
        for digit in "" if total is None else str(total):
            marking.type_digit(int(digit))
        marking.go_on()


def marked_class(database, *rows, names=NAMES, code=CHECK_UP, title="Room 12"):
    group = new_group(database, names, title)
    marking = new_marking(database, group, code)
    for row in rows:
        type_row(marking, row)
    return group, marking
