"""Every state of a series, with what each rank does to it and how much a sound player likes it.

A state is the running total and those last cards that could still be part of a pair or a run.
State 0 is the empty series.
"""

from functools import cache

import numpy as np

from cribtutor.coach.holdings import RANKS, VALUES
from cribtutor.coach.tables import Array, save
from cribtutor.rules.cards import Card, Rank, Suit
from cribtutor.rules.play import LIMIT, PegKind, score_series

Tail = tuple[int, ...]

# The cards that the other player is taken to hold.
_HELD = 3
# Risks count for less than points in hand, because a reply that scores can often be answered.
_CAUTION = 0.7
# Low cards are worth saving for the end of a series: this much for each pip.
_THRIFT = 0.05
# A card that looks this many points better is e times as likely to be laid.
_DOUBT = 0.35


def build_series() -> None:
    states: list[tuple[int, Tail]] = [(0, ())]
    numbers = {states[0]: 0}
    after, points = [], []
    for total, tail in states:
        row, scores = [0] * RANKS, [0] * RANKS
        for rank in range(RANKS):
            reached = total + min(rank + 1, 10)
            if reached <= LIMIT and tail.count(rank) < len(Suit):
                state = reached, _live_tail((*tail, rank), LIMIT - reached)
                if state not in numbers:
                    numbers[state] = len(states)
                    states.append(state)
                row[rank] = numbers[state]
                scores[rank] = _pairs_and_runs((*tail, rank)) + (2 if reached in (15, LIMIT) else 0)
        after.append(row)
        points.append(scores)
    totals = np.array([total for total, _ in states], np.uint8)
    save("series_total", totals)
    save("series_after", np.array(after, np.uint32))
    save("series_points", np.array(points, np.uint8))
    save("series_liking", _liking(totals, np.array(after), np.array(points)).astype(np.float32))


@cache
def _pairs_and_runs(tail: Tail) -> int:
    reasons = score_series(tuple(Card(Rank(rank + 1)) for rank in tail))
    return sum(reason.points for reason in reasons if reason.kind in (PegKind.PAIR, PegKind.RUN))


def _live_tail(cards: Tail, room: int) -> Tail:
    for start in range(len(cards)):
        if _cost_of_scoring(cards[start:]) <= room:
            return cards[start:]
    return ()


@cache
def _cost_of_scoring(tail: Tail) -> int:
    """No more than the pips that it takes to make all these cards part of one pair or run."""
    if len(set(tail)) == 1:
        return 1
    if len(set(tail)) < len(tail):
        return LIMIT + 1
    gaps = [rank for rank in range(min(tail), max(tail)) if rank not in tail]
    return max(sum(min(rank + 1, 10) for rank in gaps), 1)


def _liking(totals: Array, after: Array, points: Array) -> Array:
    """In proportion to how often each rank is laid: for points now, less those of the reply."""
    fits = totals[:, None] + VALUES <= LIMIT
    best_reply = sum(
        1 - (1 - (points >= least).mean(axis=1)) ** _HELD for least in range(1, points.max() + 1)
    )
    go = (1 - fits.mean(axis=1)) ** _HELD * (totals < LIMIT)
    appeal = points + (go - _CAUTION * best_reply)[after] + _THRIFT * VALUES
    liking: Array = np.exp(appeal / _DOUBT) * fits
    return liking
