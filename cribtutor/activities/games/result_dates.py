"""The day of a result, as people write it: "yesterday", "14 March", "2026-03-14"."""

import re
from contextlib import suppress
from datetime import date, timedelta

from cribtutor.rules.dates import require_storable
from cribtutor.rules.errors import AmbiguousError, IllegalError, UnreadableError
from cribtutor.rules.words import quoted

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAYS_AGO = {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1, "tomorrow": -1}
_FIRST_YEAR = 1900
# In January, "30 December" is the one just past. On 26 December it is more likely a slip.
_RECENT = timedelta(days=183)

_MONTH = "|".join(("Sept", *MONTHS, *(month[:3] for month in MONTHS)))
_WEEKDAY = "|".join(WEEKDAYS)
_SHORT_WEEKDAY = "|".join(("Tues", "Thurs", *(name[:3] for name in WEEKDAYS)))
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_IN_WORDS = rf"(?:{_DAY} (?:of )?(?:{_MONTH})\.?|(?:{_MONTH})\.? {_DAY})(?:,? \d{{4}})?"
_IN_FIGURES = r"\d{1,5}[-/.]\d\d?[-/.]\d{1,5}|\d\d?/\d\d?"
# Whatever is meant for a date, even one that will be refused. Match it without regard to case.
DATE = (
    rf"(?:(?:{_WEEKDAY}|{_SHORT_WEEKDAY})\.?,? )?(?:{_IN_WORDS}|{_IN_FIGURES})"
    rf"|(?:last )?(?:{_WEEKDAY})(?: night)?|{'|'.join(DAYS_AGO)}"
)


def read_day(text: str, today: date) -> date:
    """`text` is something that `DATE` matches."""
    words = text.casefold()
    weekday = next((n for n, name in enumerate(WEEKDAYS) if name[:3].casefold() in words), None)
    if words in DAYS_AGO:
        day = today - timedelta(DAYS_AGO[words])
    elif weekday is not None and not re.search(r"\d", words):
        ago = (today.weekday() - weekday) % 7
        day = today - timedelta(7 if ago == 0 and words.startswith("last") else ago)
    else:
        day = _on_the_calendar(text, today)
    if day > today:
        raise IllegalError(f"{written_day(day)} is in the future.")
    if weekday not in (None, day.weekday()):
        raise AmbiguousError(f"{written_day(day)} was a {WEEKDAYS[day.weekday()]}. Check the date.")
    return day


def written_day(day: date) -> str:
    """With the month in words, which nobody can take for the day."""
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def _on_the_calendar(text: str, today: date) -> date:
    figures = re.findall(r"\d+", text)
    named = (n for n, month in enumerate(MONTHS, 1) if month[:3].casefold() in text.casefold())
    if (month := next(named, None)) is None:
        return _existing(text, *_in_figures(text, figures))
    day, *year = map(int, figures)
    if year:
        return _existing(text, year[0], month, day)
    if (month, day) > (today.month, today.day):
        with suppress(ValueError):
            if today - (last_year := date(today.year - 1, month, day)) <= _RECENT:
                return last_year
        coming = written_day(_existing(text, today.year, month, day))
        raise IllegalError(f"{coming} is in the future. If you mean an earlier year, add the year.")
    return _existing(text, today.year, month, day)


def _in_figures(text: str, figures: list[str]) -> tuple[int, int, int]:
    """The year, the month and the day."""
    if len(figures) < 3 or 4 not in (len(figures[0]), len(figures[2])):
        raise AmbiguousError(
            f"The date {quoted(text)} needs a year of four figures, or its month in words."
        )
    first, second, third = map(int, figures)
    if len(figures[0]) == 4:
        return first, second, third
    if first != second and {first, second} <= set(range(1, 13)):
        raise AmbiguousError(
            f"{quoted(text)} could be {MONTHS[first - 1]} {second} or {MONTHS[second - 1]} {first}."
            " Write the month in words."
        )
    return third, min(first, second), max(first, second)


def _existing(text: str, year: int, month: int, day: int) -> date:
    try:
        found = date(year, month, day)
    except ValueError:
        raise UnreadableError(f"There is no such date as {quoted(text)}.") from None
    require_storable(found)
    if year < _FIRST_YEAR:
        raise IllegalError(f"The year {year} is too long ago. Check the date.")
    return found
