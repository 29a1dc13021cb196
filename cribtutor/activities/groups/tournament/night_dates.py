"""The date of a tournament, as it is typed. Unlike a result's, it may be still to come."""

import re
from datetime import date, timedelta

from cribtutor.activities.games.result_dates import DATE, DAYS_AGO, read_day
from cribtutor.rules.agreement import tidy_name
from cribtutor.rules.errors import UnreadableError

# Score cards may be printed this far ahead.
_NOTICE = timedelta(days=60)


def read_night_date(text: str, today: date) -> date:
    words = tidy_name(text)
    if not re.fullmatch(DATE, words, re.I):
        raise UnreadableError("Type a date, such as “March 14” or “yesterday”.")
    if words.casefold() in DAYS_AGO:
        return today - timedelta(DAYS_AGO[words.casefold()])
    # A weekday alone is the one just past.
    return read_day(words, today + _NOTICE if re.search(r"\d", words) else today)
