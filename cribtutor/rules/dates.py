"""The dates that can be stored."""

from datetime import MAXYEAR, MINYEAR, date

from cribtutor.rules.errors import IllegalError

# A change of time zone can move a date by a day, and the next review can be a century after it.
_YEARS = range(MINYEAR + 1, MAXYEAR - 200)


def require_storable(day: date) -> None:
    if day.year not in _YEARS:
        raise IllegalError(f"A date in the year {day.year} cannot be stored.")
