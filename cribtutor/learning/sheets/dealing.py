"""Hands for a class: by topic and difficulty, and the same on every computer for one code."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from random import Random

from cribtutor.learning.questions import random_cards
from cribtutor.learning.questions.random_cards import SHAPES, Shape, deal_hand, shape_for
from cribtutor.learning.sheets.check_up import check_up
from cribtutor.learning.sheets.codes import BASE
from cribtutor.learning.sheets.recipes import USUAL_COUNT, Edition, Recipe
from cribtutor.learning.sheets.variety import BATCH, Batch
from cribtutor.rules.cards import Rank
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import ALL_KINDS, HAND_SIZE, Hand, Kind, Show, count

SEEDS = BASE**3

_CANDIDATES = 9
_ZERO_CANDIDATES = 2
# Cards that may look as if they score, and yet do not.
_NEAR_MISSES: dict[Kind, Shape] = {
    Kind.FIFTEEN: random_cards.anything,
    Kind.PAIR: random_cards.ten_cards,
    Kind.RUN: random_cards.around_the_ace,
    Kind.FLUSH: random_cards.suited,
    Kind.NOBS: random_cards.jack,
}


class HandTopic(StrEnum):
    FIFTEENS = "fifteens"
    PAIRS = "pairs"
    RUNS = "runs"
    FLUSH = "flush"
    NOBS = "nobs"
    CRIBS = "cribs"
    MIXED = "mixed"
    CHECK_UP = "check-up"

    @property
    def kind(self) -> Kind | None:
        return next((kind for kind in Kind if kind.heading == self.value), None)


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def band(self) -> tuple[float, float]:
        """Its part of a row of problems, from 0 for the easiest to 1 for the hardest."""
        return {"easy": (0.0, 0.3), "medium": (0.4, 0.75), "hard": (0.8, 1.0)}[self]


@dataclass(frozen=True, slots=True)
class Dealing:
    """An endless row of hands. `kinds` are the combinations that the class has met so far.

    `count` is how many of them a sheet with this code has. To alter a dealing that came from a
    code, use `dataclasses.replace`, which keeps its `edition`.
    """

    seed: int
    topic: HandTopic = HandTopic.MIXED
    difficulty: Difficulty = Difficulty.MEDIUM
    kinds: tuple[Kind, ...] = ALL_KINDS
    count: int = USUAL_COUNT
    edition: Edition = Edition.VARIED

    def __post_init__(self) -> None:
        if not self.kinds:
            raise IllegalError("Switch on at least one kind of combination.")
        if self.topic.kind not in (None, *self.kinds):
            raise IllegalError(f"The topic is {self.topic}, which is switched off.")

    def hand(self, number: int) -> Hand:
        batch, place = divmod(number, BATCH)
        if self.topic is HandTopic.CHECK_UP:
            return check_up(f"{self.seed}/{batch}", self.kinds)[place]
        if self.edition is Edition.FIRST:
            return _first_edition_hand(self, number)
        return _varied_hands(self, batch)[place]

    @property
    def focus(self) -> Kind | None:
        """The one kind that the hands are about, if there is one."""
        return self.kinds[0] if len(self.kinds) == 1 else self.topic.kind

    @property
    def recipe(self) -> Recipe:
        # The first edition has no code for a check-up.
        edition = Edition.VARIED if self.topic is HandTopic.CHECK_UP else self.edition
        return Recipe(self.seed, self.topic, self.difficulty, self.kinds, self.count, edition)

    @property
    def code(self) -> str:
        """For a seed below `SEEDS`."""
        return self.recipe.code

    @classmethod
    def from_code(cls, text: str) -> "Dealing":
        recipe = Recipe.from_code(text)
        if recipe.topic not in list(HandTopic):
            raise IllegalError(f"That code is for a sheet on {recipe.topic}. Open it under Print.")
        topic, difficulty = HandTopic(recipe.topic), Difficulty(recipe.difficulty)
        return cls(recipe.seed, topic, difficulty, recipe.kinds, recipe.count, recipe.edition)


@lru_cache(maxsize=32)
def _varied_hands(dealing: Dealing, number: int) -> tuple[Hand, ...]:
    """One batch. Both its totals and the subtotals of its focus are varied."""
    rng = Random(f"{dealing.topic}/{dealing.difficulty}/{dealing.seed}/{number}")
    batch = Batch[Show](
        rng, dealing.difficulty.band, _effort, lambda show: (show.total, _points(dealing, show))
    )
    shows: list[Show] = []
    zeros = (show for show in _near_misses(dealing, rng) if not _points(dealing, show))
    scoring = _scoring(dealing, rng)
    for place in range(BATCH):
        is_zero = place < _zeros_in_a_batch(dealing)
        used = set(map(_held_ranks, shows))
        fresh = (show for show in (zeros if is_zero else scoring) if _held_ranks(show) not in used)
        shows.append(batch.pick(fresh, _ZERO_CANDIDATES if is_zero else _CANDIDATES))
    rng.shuffle(shows)
    return tuple(show.hand for show in shows)


def _held_ranks(show: Show) -> tuple[Rank, ...]:
    """To a pupil, the same four ranks are the same hand again, whatever the suits and starter."""
    return tuple(sorted(card.rank for card in show.hand.cards[:HAND_SIZE]))


def _zeros_in_a_batch(dealing: Dealing) -> int:
    """Zero takes an equal share where there are only one or two other answers."""
    match dealing.focus:
        case Kind.NOBS:
            return BATCH // 2
        case Kind.FLUSH:
            return BATCH // 2 if dealing.topic is HandTopic.CRIBS else BATCH // 3
        case None:
            return 1
    return 2


def _first_edition_hand(dealing: Dealing, number: int) -> Hand:
    """The easiest, middle or hardest of nine hands that score. Six-character codes deal these."""
    shows = _scoring(dealing, Random(f"{dealing.seed}/{number}"))
    by_effort = sorted(islice(shows, _CANDIDATES), key=_effort)
    return by_effort[list(Difficulty).index(dealing.difficulty) * (_CANDIDATES // 2)].hand


def _scoring(dealing: Dealing, rng: Random) -> Iterator[Show]:
    while True:
        shape = shape_for(dealing.topic.kind or rng.choice(dealing.kinds))
        show = _dealt(dealing, rng, [shape, rng.choice(SHAPES)])
        if _points(dealing, show):
            yield show


def _near_misses(dealing: Dealing, rng: Random) -> Iterator[Show]:
    while True:
        yield _dealt(dealing, rng, [_NEAR_MISSES[dealing.focus or rng.choice(dealing.kinds)]])


def _dealt(dealing: Dealing, rng: Random, shapes: list[Shape]) -> Show:
    return count(deal_hand(rng, shapes, crib=dealing.topic is HandTopic.CRIBS)).only(dealing.kinds)


def _points(dealing: Dealing, show: Show) -> int:
    return show.subtotal(dealing.focus) if dealing.focus else show.total


def _effort(show: Show) -> int:
    return sum(len(found.cards) for found in show.combinations)
