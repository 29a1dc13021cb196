"""The play as someone calls it who makes certain mistakes."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from math import prod

from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, Mistake, Mistakes
from cribtutor.rules.play import PegKind, Played
from cribtutor.rules.show import HAND_SIZE

_ENDS_A_SERIES = {PegKind.THIRTY_ONE, PegKind.GO, PegKind.LAST_CARD}


def miscall(played: Sequence[Played], mistakes: Mistakes) -> int:
    """The points called for the last card played."""
    last = played[-1]
    carried = Mistake.CARRY_OVER_RESET in mistakes
    ranks = [int(entry.card.rank) for entry in played if carried or entry.series == last.series]
    kinds = {reason.kind for reason in last.reasons}
    points = 2 if kinds & {PegKind.FIFTEEN, PegKind.THIRTY_ONE} else 0
    points += PegKind.THIRTY_ONE in kinds and Mistake.THIRTY_ONE_AND_GO in mistakes
    points += bool(kinds & {PegKind.GO, PegKind.LAST_CARD}) and Mistake.GO_FORGOTTEN not in mistakes
    if Mistake.EARLY_LAST_CARD in mistakes and not kinds & _ENDS_A_SERIES:
        points += sum(entry.seat == last.seat for entry in played) == HAND_SIZE
    alike = len(list(takewhile(ranks[-1].__eq__, reversed(ranks))))
    if Mistake.PAIR_APART in mistakes:
        alike = ranks.count(ranks[-1])
    tails = (ranks[-length:] for length in range(3, len(ranks) + 1))
    return points + alike * (alike - 1) + max((_run(tail, mistakes) for tail in tails), default=0)


def mistotal(played: Sequence[Played]) -> int:
    """The running total, from someone who has added in the points pegged on the way to it."""
    *earlier, last = played
    return last.total + sum(entry.points for entry in earlier if entry.series == last.series)


def mistotals(played: Sequence[Played]) -> set[int]:
    """Every total that the mistake gives: some add only the latest points, or this card's too."""
    *earlier, last = played
    latest = sum(entry.points for entry in earlier[-1:] if entry.series == last.series)
    totals = (last.total, last.total + latest, mistotal(played))
    return {total + own for total in totals for own in (0, last.points)} - {last.total}


def exposed_by_play(played: Sequence[Played]) -> Mistakes:
    """The mistakes that would change the points called."""
    return tuple(m for m in IN_THE_PLAY if miscall(played, (m,)) != played[-1].points)


def _run(tail: list[int], mistakes: Mistakes) -> int:
    distinct = set(tail)
    if not 3 <= len(distinct) == max(distinct) - min(distinct) + 1:
        return 0
    if Mistake.RUN_IN_ORDER in mistakes and any(abs(a - b) > 1 for a, b in pairwise(tail)):
        return 0
    if Mistake.DOUBLE_RUN_IN_PLAY in mistakes:
        return len(distinct) * prod(map(tail.count, distinct))
    return len(distinct) if len(distinct) == len(tail) or Mistake.RUN_PAST_REPEAT in mistakes else 0
