import errno
from datetime import UTC, datetime

import pytest

from cribtutor.local_time import in_local_time, in_utc


class OnWindows(datetime):
    def astimezone(self, tz=None):
        if (tz is None or self.tzinfo is None) and not 1970 < self.year <= 3000:
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().astimezone(tz)


@pytest.mark.parametrize(
    "day", ["0002-01-01", "1904-02-29", "1970-01-01", "2026-07-04", "9000-12-31"]
)
def test_a_local_time_of_any_year_comes_back_from_utc(day):
    when = OnWindows.fromisoformat(f"{day} 19:30")
    stored = OnWindows.fromisoformat(in_utc(when).isoformat())
    assert (stored.tzinfo, in_local_time(stored).replace(tzinfo=None)) == (UTC, when)
