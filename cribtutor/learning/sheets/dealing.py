"""Hands for a class: by topic and difficulty, and the same on every computer for one code."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count as counting
from itertools import islice
from random import Random
from typing import TypeVar

from cribtutor.learning.questions.random_cards import SHAPES, deal_hand, shape_for
from cribtutor.learning.sheets.codes import BASE, not_a_code, read_code, write_code
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, count

T = TypeVar("T")

_CANDIDATES = 9
SEEDS = BASE**3


class HandTopic(StrEnum):
    """The order is part of every code."""

    FIFTEENS = "fifteens"
    PAIRS = "pairs"
    RUNS = "runs"
    FLUSH = "flush"
    NOBS = "nobs"
    CRIBS = "cribs"
    MIXED = "mixed"

    @property
    def kind(self) -> Kind | None:
        return next((kind for kind in Kind if kind.heading == self.value), None)


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    def pick(self, easiest_first: Sequence[T]) -> T:
        """The first, the middle one or the last."""
        return easiest_first[list(Difficulty).index(self) * (len(easiest_first) - 1) // 2]


@dataclass(frozen=True, slots=True)
class Dealing:
    """An endless row of hands. `kinds` are the combinations that the class has met so far."""

    seed: int
    topic: HandTopic = HandTopic.MIXED
    difficulty: Difficulty = Difficulty.MEDIUM
    kinds: tuple[Kind, ...] = ALL_KINDS

    def __post_init__(self) -> None:
        if not self.kinds:
            raise IllegalError("Switch on at least one kind of combination.")
        if self.topic.kind not in (None, *self.kinds):
            raise IllegalError(f"The topic is {self.topic}, which is switched off.")

    def hand(self, number: int) -> Hand:
        """Something that is switched on always scores, and the topic does if there is one."""
        rng, wanted = Random(f"{self.seed}/{number}"), self.topic.kind
        crib = self.topic is HandTopic.CRIBS

        def deal() -> Hand:
            shape = shape_for(wanted or rng.choice(self.kinds))
            return deal_hand(rng, [shape, rng.choice(SHAPES)], crib=crib)

        shows = (count(deal()).only(self.kinds) for _ in counting())
        scoring = (show for show in shows if (show.of(wanted) if wanted else show.total))
        by_effort = sorted(
            islice(scoring, _CANDIDATES),
            key=lambda show: sum(len(found.cards) for found in show.combinations),
        )
        return self.difficulty.pick(by_effort).hand

    @property
    def code(self) -> str:
        """For a seed below `SEEDS`."""
        choice = list(HandTopic).index(self.topic) * len(Difficulty)
        choice += list(Difficulty).index(self.difficulty)
        switches = sum(1 << place for place, kind in enumerate(Kind) if kind in self.kinds)
        seed = (self.seed >> shift & 31 for shift in (10, 5, 0))
        return write_code((choice, switches, *seed))

    @classmethod
    def from_code(cls, text: str) -> "Dealing":
        choice, switches, high, middle, low = read_code(text)
        topic, difficulty = divmod(choice, len(Difficulty))
        kinds = tuple(kind for place, kind in enumerate(Kind) if switches >> place & 1)
        if (
            topic >= len(HandTopic)
            or not kinds
            or list(HandTopic)[topic].kind not in (None, *kinds)
        ):
            raise not_a_code(text)
        return cls(
            high << 10 | middle << 5 | low,
            list(HandTopic)[topic],
            list(Difficulty)[difficulty],
            kinds,
        )
