"""The rest of the play, searched against every hand that the opponent may hold.

A line is one way the play could go against one such hand. All lines advance together, a card at a
time. The opponent chooses by habit, or as the rival of the last street. The player must make the
same choice in all the lines that look alike from their seat, so the search never profits from
seeing hidden cards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from cribtutor.coach.holdings import (
    CHOICES,
    COPIES,
    FITTING,
    HOLDINGS,
    NO_CARDS,
    RANKS,
    VALUES,
    WITH,
    WITHOUT,
)
from cribtutor.coach.street.laying import Options
from cribtutor.coach.street.rival import Rival
from cribtutor.coach.tables import Array, table
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# An opposing card less likely than this is not followed.
_UNLIKELY = 0.04
# Nobody pegs more than this in a deal often enough to matter.
_FAR = 30

# Narrow copies, because the search spends its time moving numbers about.
_CHOICES, _FITTING, _WITHOUT = (
    CHOICES.astype(np.int8),
    FITTING.astype(np.int8),
    WITHOUT.astype(np.int16),
)
# The value of a holding's lowest card. For an empty hand, one that never fits.
_LOWEST = np.where(COPIES.any(axis=1), VALUES[CHOICES[:, 0]], LIMIT + 1).astype(np.int8)
_SLOTS = np.arange(HAND_SIZE) < np.arange(HAND_SIZE + 1)[:, None]


@dataclass(frozen=True, slots=True)
class Position:
    """`theirs` has the holdings that the opponent may have, and `chances` the chance of each.

    Without a `rival`, the opponent lays by habit. A rival also minds what the player has `laid`.
    """

    series: int
    mine: int
    theirs: Array
    chances: Array
    my_turn: bool = True
    needs: tuple[int, int] = (_FAR, _FAR)
    rival: Rival | None = None
    laid: int = NO_CARDS


@dataclass(frozen=True, slots=True)
class Endings:
    """One entry for each line played out.

    `first` is the rank that began it, `hand` its place in `Position.theirs`, and `out` is 1 if the
    player pegged out first, -1 if the opponent did, and otherwise 0.
    """

    first: Array
    hand: Array
    chance: Array
    mine: Array
    theirs: Array
    out: Array

    def only(self, lines: Array) -> "Endings":
        columns = (self.first, self.hand, self.chance, self.mine, self.theirs, self.out)
        return Endings(*(column[lines] for column in columns))


@dataclass(frozen=True, slots=True)
class _Turn:
    """How lines branched at one card. `chosen` are those in which the player had a choice."""

    parent: Array
    chosen: Array
    seen: Array
    choice: Array


def search(position: Position, worth: Callable[[Endings], Array]) -> Endings:
    """For each first card, the endings that follow when the player then makes the most of it."""
    turns, endings = _play_out(position)
    values = endings.chance * worth(endings)
    rejected = []
    for turn in reversed(turns[1:]):
        rejected.append(_worse_choices(turn, values))
        values[rejected[-1]] = 0
        values = np.bincount(turn.parent, values)
    followed = np.ones(len(turns[0].parent), bool)
    for turn, worse in zip(turns[1:], reversed(rejected), strict=True):
        followed = followed.take(turn.parent)
        followed[worse] = False
    return endings.only(followed.nonzero()[0])


def points_ahead(endings: Endings) -> Array:
    ahead: Array = endings.mine - endings.theirs
    return ahead


def _worse_choices(turn: _Turn, values: Array) -> Array:
    if not len(turn.chosen):
        return turn.chosen
    sights, sight = np.unique(turn.seen, return_inverse=True)
    options, size = sight * HAND_SIZE + turn.choice, len(sights) * HAND_SIZE
    totals = np.full(size, -np.inf)
    totals[options] = np.bincount(options, values[turn.chosen], size)[options]
    worse: Array = turn.chosen[totals.reshape(-1, HAND_SIZE).argmax(axis=1)[sight] != turn.choice]
    return worse


@cache
def _steps() -> tuple[Array, Array, Array, Array]:
    """By series and rank, flat and narrow for speed: the next series, its total, points, liking."""
    after = table("series_after").ravel()
    return (
        after.astype(np.int32),
        table("series_total")[after].astype(np.int8),
        table("series_points").ravel().astype(np.int8),
        table("series_liking").ravel().astype(np.float32),
    )


def _play_out(position: Position) -> tuple[list[_Turn], Endings]:
    after, totals, scored, habits = _steps()
    size = len(position.theirs)
    mover, waiter = np.full(size, position.mine, np.int16), position.theirs.astype(np.int16)
    if not position.my_turn:
        mover, waiter = waiter, mover
    series, my_turn = np.full(size, position.series, np.int32), np.full(size, position.my_turn)
    total = np.full(size, table("series_total")[position.series], np.int8)
    hand, chance, seen = np.arange(size), position.chances, np.zeros(size, np.int64)
    mine, theirs, out, first = np.zeros((4, size), np.int8)
    laid = _laid_by_holding(position)
    turns: list[_Turn] = []
    for left in range(COPIES[position.mine].sum() + COPIES[position.theirs[0]].sum(), 0, -1):
        if left > 2 or not turns:
            options = _FITTING.take(mover.astype(np.intp) * (LIMIT + 1) + total)
            parent, choice, rank = _branch(mover, options)
            share = np.ones(len(parent))
            if not my_turn.all():
                liking = habits.take(series.take(parent) * RANKS + rank).astype(np.float64)
                if position.rival:
                    # Once someone is out there is no score to play to.
                    minded = (~my_turn & (options > 1) & (out == 0)).take(parent).nonzero()[0]
                    lines = parent.take(minded)
                    cards = Options(
                        rank=rank.take(minded),
                        held=mover.take(lines),
                        series=series.take(lines),
                        need=position.needs[1] - theirs.take(lines),
                        other_need=position.needs[0] - mine.take(lines),
                        other_laid=laid.take(waiter.take(lines)),
                    )
                    liking[minded] = position.rival.liking(cards, hand.take(lines))
                likely, share = _likely(parent, liking, my_turn.take(parent))
                parent, choice, rank = parent.take(likely), choice.take(likely), rank.take(likely)
            chosen = (my_turn & (options > 1)).take(parent).nonzero()[0]
            columns: list[Array] = [series, mover, waiter, my_turn, hand, seen, mine, theirs, out]
            series, mover, waiter, my_turn, hand, seen, mine, theirs, out = (
                column.take(parent) for column in columns
            )
            chance, first = chance.take(parent) * share, first.take(parent) if turns else rank
            turns.append(_Turn(parent, chosen, seen.take(chosen), choice.take(chosen)))
        else:
            rank = _closing_rank(series, mover)
        step = (series * RANKS + rank).astype(np.intp)
        series, total, points = after.take(step), totals.take(step), scored.take(step)
        if left > 1:
            mover = _WITHOUT.take(mover * RANKS + rank)
            answer = _LOWEST.take(waiter)
            answered = total + answer <= LIMIT
            reset = ~answered & (total + _LOWEST.take(mover) > LIMIT)
            points += reset & (total < LIMIT)
        else:
            points += total < LIMIT
        mine, theirs = mine + points * my_turn, theirs + points * ~my_turn
        if min(position.needs) < _FAR:
            reached = (mine >= position.needs[0]).view(np.int8) - (theirs >= position.needs[1])
            out = out + (out == 0) * reached
        if left > 1:
            passes = answered | (reset & (answer <= LIMIT))
            swap = (waiter - mover) * passes
            mover, waiter, my_turn = mover + swap, waiter - swap, my_turn ^ passes
            series, total = series * ~reset, total * ~reset
        if left > 3:
            seen = seen * (4 * RANKS) + (rank * 4 + my_turn * np.int8(2) + reset)
    return turns, Endings(first, hand, chance, mine.astype(np.intp), theirs.astype(np.intp), out)


def _laid_by_holding(position: Position) -> Array:
    """By the holding that the player is left with, all that they will have laid."""
    laid, steps = np.zeros(len(HOLDINGS), np.intp), [(position.mine, position.laid)]
    for held, gone in steps:
        laid[held] = gone
        steps += [(WITHOUT[held, rank], WITH[gone, rank]) for rank in set(HOLDINGS[held])]
    return laid


def _branch(mover: Array, options: Array) -> tuple[Array, Array, Array]:
    """A line for each card that may be laid: its parent, choice and rank."""
    slots = _SLOTS.take(options, axis=0).ravel().nonzero()[0]
    parent, choice = slots >> 2, slots & 3  # Four slots to a line.
    return parent, choice, _CHOICES.take(mover, axis=0).take(slots)


def _likely(parent: Array, liking: Array, mine: Array) -> tuple[Array, Array]:
    """The new lines that are worth following, and the share of its parent's chance in each."""
    likely = (mine | (liking > _UNLIKELY * np.bincount(parent, liking).take(parent))).nonzero()[0]
    parent, liking, mine = parent.take(likely), liking.take(likely), mine.take(likely)
    return likely, np.maximum(liking / np.bincount(parent, liking).take(parent), mine)


def _closing_rank(series: Array, mover: Array) -> Array:
    """Whoever holds both of the last two cards hides nothing, and lays them in the better order."""
    after, totals, scored, _ = _steps()
    choices = _CHOICES.take(mover, axis=0)
    rank: Array = choices[:, 0].copy()
    both = choices[:, 1].nonzero()[0]
    pairs = choices[both, :2]
    one = series[both, None] * RANKS + pairs
    other = after[one] * RANKS + pairs[:, ::-1]
    # A card that does not fit leads to the empty series, so its total is 0.
    closing = np.where(totals[other] > 0, totals[other] < LIMIT, 1 + (totals[one] < LIMIT))
    points = (scored[one] + scored[other] + closing) * (totals[one] > 0)
    rank[both] = choices[both, points.argmax(axis=1)]
    return rank
