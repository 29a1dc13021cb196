"""Between UTC and the computer's own time zone, in any year."""

from datetime import UTC, datetime

# Windows knows its time zone only from 1970 to 3000. These are leap years well inside that.
_FIRST_YEAR, _LAST_YEAR = 1972, 2996


def in_local_time(when: datetime) -> datetime:
    """Without a zone it is local already. A far year gets the offset of the nearest known one."""
    year = min(max(when.year, _FIRST_YEAR), _LAST_YEAR)
    if year == when.year:
        return when.astimezone()
    zone = when.replace(year=year).astimezone().tzinfo
    return when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)


def in_utc(when: datetime) -> datetime:
    """Without a zone it is taken as local."""
    return in_local_time(when).astimezone(UTC)
