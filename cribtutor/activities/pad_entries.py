"""What is written on the scratchpad, a column for each card."""

from dataclasses import dataclass, replace

from cribtutor.activities.scenes import Pegging
from cribtutor.rules.cards import Card

UNKNOWN = "?"


@dataclass(frozen=True, slots=True)
class Entry:
    """A column. After a reset there is one without a card, for the new total of 0."""

    card: Card | None
    seat: int
    total: str
    score: str = ""
    after_reset: bool = False
    cleared: bool = False
    scoring: bool = False


def entries(view: Pegging) -> list[Entry]:
    play, pending, hide_total = view.play, view.pending, view.hide_total
    played = play.played
    last_reasons = played[-1].reasons if view.call else ()
    first_scoring = len(played) - max((reason.length for reason in last_reasons), default=0)
    columns = [
        Entry(
            entry.card,
            entry.seat,
            UNKNOWN if hide_total and entry.series == play.resets else str(entry.total),
            f"+{entry.points}" if entry.points else "",
            after_reset=place > 0 and entry.series != played[place - 1].series,
            cleared=entry.series < play.resets - play.finished,
            scoring=place >= first_scoring,
        )
        for place, entry in enumerate(played)
    ]
    if view.hide_score:
        columns[-1] = replace(columns[-1], score=UNKNOWN)
    fresh = bool(played) and not play.series
    if pending:
        columns.append(Entry(pending, play.turn, UNKNOWN, UNKNOWN, after_reset=fresh))
    elif not play.series and not play.finished:
        columns.append(Entry(None, play.turn, UNKNOWN if hide_total else "0", after_reset=fresh))
    return columns
