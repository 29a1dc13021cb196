"""The worksheets that can be marked: those printed here lately, and any with a code."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from cribtutor.learning.sheets.boxes import written_out
from cribtutor.learning.sheets.order import Material, Order, PlayTopic
from cribtutor.learning.sheets.problems import problems
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.words import counted
from cribtutor.storage import settings
from cribtutor.storage.classroom import PrintedLately, PrintedSheet
from cribtutor.storage.database import Database

_REMEMBERED = 20


def remember_printed(
    database: Database, sheets: Sequence[Sheet], pupils: Sequence[str] = ()
) -> None:
    """Only a worksheet that has totals is kept."""
    if any(
        s.order.material is Material.WORKSHEET and s.order.topic is not PlayTopic.KEEPS
        for s in sheets
    ):
        sheet = _as_printed(sheets, pupils)
        earlier = (each for each in settings.PRINTED.get(database).sheets if each[1] != sheet)
        settings.PRINTED.set(
            database, PrintedLately(((date.today(), sheet), *earlier)[:_REMEMBERED])
        )


def sheet_with_code(code: str, versions: int = 1) -> PrintedSheet:
    """The code is that of the first version."""
    order = replace(Order.from_code(code), versions=versions)
    return _as_printed([Sheet(order, n, tuple(problems(order, n))) for n in range(versions)])


def particulars(sheet: PrintedSheet) -> str:
    """What tells it from others with the same title."""
    parts = [
        counted(len(sheet.versions[0]), "problem"),
        counted(len(sheet.versions), "version") if sheet.versions[1:] else "",
        f"for {counted(len(sheet.pupils), 'pupil')}" if sheet.pupils else "",
        f"code {sheet.code}" if sheet.code else "",
    ]
    return ", ".join(filter(None, parts))


def _as_printed(sheets: Sequence[Sheet], pupils: Sequence[str] = ()) -> PrintedSheet:
    first = sheets[0]
    versions = tuple(tuple(map(written_out, sheet.problems)) for sheet in sheets)
    return PrintedSheet(first.subject, first.order.kinds, versions, first.code or "", tuple(pupils))
