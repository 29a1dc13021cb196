"""Choosing a dozen problems whose answers differ, so that no one answer is worth guessing.

Printed codes are dealt through here. To choose differently, add an `Edition`.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")

BATCH = 12
_MOST_ALIKE = BATCH // 2
_ENOUGH_ALIKE = BATCH // 3


@dataclass(slots=True)
class Batch(Generic[T]):
    """No answer is right for more than half of a batch, and seldom for more than a third.

    `answers` gives what a pupil writes for a problem, and each is varied by itself. `band` is where
    to aim among candidates sorted by `effort`, from 0 for the easiest to 1 for the hardest.
    """

    rng: Random
    band: tuple[float, float]
    effort: Callable[[T], float]
    answers: Callable[[T], Sequence[Hashable]]
    _used: Counter[tuple[int, Hashable]] = field(default_factory=Counter)

    def pick(self, candidates: Iterator[T], among: int) -> T:
        allowed = (each for each in candidates if self._repeats(each) < _MOST_ALIKE)
        pool = sorted(islice(allowed, among), key=self.effort)
        aim = self.rng.uniform(*self.band) * (among - 1)
        place = min(
            range(among), key=lambda at: (self._repeats(pool[at]) >= _ENOUGH_ALIKE, abs(at - aim))
        )
        self._used.update(enumerate(self.answers(pool[place])))
        return pool[place]

    def _repeats(self, problem: T) -> int:
        return max(self._used[answer] for answer in enumerate(self.answers(problem)))
