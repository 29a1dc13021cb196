"""The show as someone counts it who makes certain mistakes."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations, product
from operator import attrgetter

from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW, Mistake, Mistakes
from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.show import (
    HEELS_POINTS,
    STARTER_PLACE,
    Combination,
    Hand,
    Kind,
    Places,
    Show,
    count,
    heels,
)

_Found = Iterator[tuple[Places, int]]
_HELD = tuple(range(STARTER_PLACE))
_HIGH_ACE = Rank.KING + 1
_POINTS = attrgetter("points")

KIND_OF = {
    Mistake.LONG_FIFTEENS: Kind.FIFTEEN,
    Mistake.FIFTEENS_AS_ONE: Kind.FIFTEEN,
    Mistake.FACE_VALUES: Kind.FIFTEEN,
    Mistake.TENS_PAIR: Kind.PAIR,
    Mistake.TRIPLE_AS_PAIR: Kind.PAIR,
    Mistake.JACK_FIVE_PAIR: Kind.PAIR,
    Mistake.SINGLE_RUN: Kind.RUN,
    Mistake.INNER_RUNS: Kind.RUN,
    Mistake.ACE_HIGH: Kind.RUN,
    Mistake.CRIB_FLUSH: Kind.FLUSH,
    Mistake.FLUSH_NEEDS_STARTER: Kind.FLUSH,
    Mistake.FLUSH_WITH_STARTER: Kind.FLUSH,
    Mistake.NOBS_MISSED: Kind.NOBS,
    Mistake.NOBS_ANY_JACK: Kind.NOBS,
    Mistake.HEELS_IN_HAND: Kind.NOBS,
    Mistake.NOBS_FOR_STARTER: Kind.NOBS,
}


class Miscounter:
    """A diagnosis tries dozens of sets of mistakes, most of which agree on most kinds."""

    def __init__(self, hand: Hand, kinds: tuple[Kind, ...] = tuple(Kind)) -> None:
        self.hand, self.kinds = hand, kinds
        self.right = count(hand).only(kinds)
        self.combinations, self.subtotals = cache(self._combinations), cache(self._subtotals)
        self.total, self._of = cache(self._total), cache(self._find)

    def with_mistakes(self, mistakes: Mistakes) -> Show:
        """What is found. Two mistakes change only what is entered for it: see `subtotals`."""
        return Show(self.hand, self.combinations(mistakes))

    @cached_property
    def exposed(self) -> Mistakes:
        return tuple(filter(self.is_changed_by, IN_THE_SHOW))

    def is_changed_by(self, mistake: Mistake) -> bool:
        """In some subtotal."""
        return self.subtotals((mistake,)) != self.subtotals(())

    def _combinations(self, mistakes: Mistakes) -> tuple[Combination, ...]:
        return sum(self._by_kind(mistakes), ())

    def _total(self, mistakes: Mistakes) -> int:
        return sum(self._own_lines(mistakes))

    def _subtotals(self, mistakes: Mistakes) -> tuple[int, ...]:
        lines = self._own_lines(mistakes)
        if Mistake.COUNT_SO_FAR not in mistakes:
            return lines
        so_far = zip(lines, accumulate(lines), strict=True)
        return tuple(running if own else 0 for own, running in so_far)

    def _own_lines(self, mistakes: Mistakes) -> tuple[int, ...]:
        worth = len if Mistake.COMBINATIONS_NOT_POINTS in mistakes else _points
        return tuple(map(worth, self._by_kind(mistakes)))

    def _by_kind(self, mistakes: Mistakes) -> list[tuple[Combination, ...]]:
        return [self._of(kind, bearing) for kind, bearing in _bearing_on(self.kinds, mistakes)]

    def _find(self, kind: Kind, mistakes: Mistakes) -> tuple[Combination, ...]:
        if not mistakes:
            return self.right.of(kind)
        places = _HELD if Mistake.STARTER_IGNORED in mistakes else (*_HELD, STARTER_PLACE)
        return tuple(
            Combination(kind, group, self.hand.at(group), points)
            for group, points in _SCORERS[kind](self.hand, places, mistakes)
        )


@lru_cache(maxsize=1)
def miscounter(hand: Hand, kinds: tuple[Kind, ...]) -> Miscounter:
    """The latest is kept, because a wrong count is usually followed by another try."""
    return Miscounter(hand, kinds)


@cache
def _bearing_on(kinds: tuple[Kind, ...], mistakes: Mistakes) -> list[tuple[Kind, Mistakes]]:
    """Each kind, with the mistakes that change what is found of it."""
    return [
        (kind, tuple(m for m in mistakes if m is Mistake.STARTER_IGNORED or KIND_OF.get(m) is kind))
        for kind in kinds
    ]


def _points(line: Sequence[Combination]) -> int:
    return sum(map(_POINTS, line))


def miscount(hand: Hand, mistakes: Mistakes) -> Show:
    return Miscounter(hand).with_mistakes(mistakes)


def _fifteens(hand: Hand, places: Places, mistakes: Mistakes) -> _Found:
    values = [card.rank if Mistake.FACE_VALUES in mistakes else card.value for card in hand.cards]
    most = 2 if Mistake.LONG_FIFTEENS in mistakes else len(places)
    for group in _adding_to_15(tuple(values)):
        if len(group) <= most and group[-1] in places:
            yield group, 1 if Mistake.FIFTEENS_AS_ONE in mistakes else 2


@lru_cache(maxsize=2)
def _adding_to_15(values: tuple[int, ...]) -> list[Places]:
    return [
        group
        for size in (2, 3, 4, 5)
        for group, pips in zip(
            combinations(range(len(values)), size), combinations(values, size), strict=True
        )
        if sum(pips) == 15
    ]


def _pairs(hand: Hand, places: Places, mistakes: Mistakes) -> _Found:
    ranks = [card.value if Mistake.TENS_PAIR in mistakes else card.rank for card in hand.cards]
    paired: set[int] = set()
    for first, second in combinations(places, 2):
        if ranks[first] == ranks[second] and ranks[first] not in paired:
            yield (first, second), 2
            if Mistake.TRIPLE_AS_PAIR in mistakes:
                paired.add(ranks[first])
    if Mistake.JACK_FIVE_PAIR in mistakes:
        fives = [place for place in places if hand.cards[place].rank is Rank.FIVE]
        for five, other in product(fives, places):
            if hand.cards[other].rank is Rank.JACK:
                yield (min(five, other), max(five, other)), 2


def _runs(hand: Hand, places: Places, mistakes: Mistakes) -> _Found:
    ranks = tuple(int(card.rank) for card in hand.cards)
    every_run = _in_a_row(ranks, Mistake.ACE_HIGH in mistakes)
    runs = [run for run in every_run if run[-1] in places]
    if Mistake.INNER_RUNS not in mistakes:
        runs = [run for run in runs if len(run) == len(runs[0])]
    if Mistake.SINGLE_RUN in mistakes:
        runs = [run for run in runs if set(run) <= set(runs[0])]
    return ((run, len(run)) for run in runs)


@lru_cache(maxsize=4)
def _in_a_row(ranks: tuple[int, ...], ace_high: bool) -> list[Places]:
    """Every three or more cards that run, the longest first."""
    orders = [ranks]
    if ace_high:
        orders.append(tuple(_HIGH_ACE if rank == Rank.ACE else rank for rank in ranks))

    def runs(group: Places, order: tuple[int, ...]) -> bool:
        chosen = {order[place] for place in group}
        return len(chosen) == len(group) == max(chosen) - min(chosen) + 1

    # Most hands have no three ranks in a row, which is quick to see.
    orders = [order for order in orders if any({r + 1, r + 2} <= set(order) for r in order)]
    sizes = (5, 4, 3) if orders else ()
    groups = (group for size in sizes for group in combinations(range(len(ranks)), size))
    return [group for group in groups if any(runs(group, order) for order in orders)]


def _flush(hand: Hand, places: Places, mistakes: Mistakes) -> _Found:
    suits = [card.suit for card in hand.cards]
    for suit in set(suits) - {None}:
        group = tuple(place for place in places if suits[place] is suit)
        if group == _HELD:
            allowed = Mistake.CRIB_FLUSH in mistakes or not hand.crib
            scores = allowed and Mistake.FLUSH_NEEDS_STARTER not in mistakes
        else:
            scores = len(group) >= (4 if Mistake.FLUSH_WITH_STARTER in mistakes else 5)
        if scores:
            yield group, len(group)


def _nobs(hand: Hand, places: Places, mistakes: Mistakes) -> _Found:
    if Mistake.NOBS_ANY_JACK in mistakes:
        yield from (((place,), 1) for place in _HELD if hand.held[place].rank is Rank.JACK)
    elif STARTER_PLACE in places and Mistake.NOBS_MISSED not in mistakes:
        nobs = Card(Rank.JACK, hand.starter.suit)
        yield from (((place,), 1) for place in _HELD if nobs.suit and hand.held[place] == nobs)
    if Mistake.NOBS_FOR_STARTER in mistakes and heels(hand.starter):
        yield (STARTER_PLACE,), 1
    if Mistake.HEELS_IN_HAND in mistakes and heels(hand.starter):
        yield (STARTER_PLACE,), HEELS_POINTS


_SCORERS = dict(zip(Kind, (_fifteens, _pairs, _runs, _flush, _nobs), strict=True))
