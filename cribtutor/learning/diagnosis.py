"""Finding the mistakes, alone or two together, that reproduce a wrong answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod

from cribtutor.learning.marks import Mark, Row
from cribtutor.learning.mistakes import WHAT_WENT_WRONG, Mistake, Mistakes
from cribtutor.rules.words import capitalized, listed

# How likely each mistake is thought to be in one learner. Those left out are as common as ever.
Beliefs = Mapping[str, float]

_CONFIDENT = 0.8


@dataclass(frozen=True, slots=True)
class Cause:
    """`missed` has the places, in the right count, of the combinations that it leaves out."""

    mistakes: Mistakes
    messages: tuple[str, ...]
    missed: frozenset[int] = frozenset()
    chance: float = 0


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` come likeliest first. `exposed` is every mistake that these cards would show up."""

    causes: tuple[Cause, ...] = ()
    exposed: Mistakes = ()
    from_total: bool = False

    @property
    def confident(self) -> bool:
        """Only of one mistake alone, where no other fits and a plain slip is unlikely."""
        return len(self.chances) == 1 and self.causes[0].chance >= _CONFIDENT

    @property
    def mistake(self) -> Mistake | None:
        return self.causes[0].mistakes[0] if self.causes else None

    @property
    def headline(self) -> str:
        topics = listed(WHAT_WENT_WRONG[mistake] for mistake in self.causes[0].mistakes)
        return capitalized(topics) if self.confident else f"Probably: {topics}"

    @property
    def message(self) -> str:
        ask = " Subtotals would tell for sure." if self.from_total and len(self.causes) > 1 else ""
        return " ".join(self.causes[0].messages) + ask

    @property
    def by_mistake(self) -> dict[str, str]:
        """Each mistake once, with its explanation. Two that fit only together are side by side."""
        found: dict[str, str] = {}
        for cause in self.causes:
            for mistake, message in zip(cause.mistakes, cause.messages, strict=True):
                hedge = "" if self.confident else f"Probably {WHAT_WENT_WRONG[mistake]}. "
                found.setdefault(mistake.value, hedge + message)
        return found

    @property
    def chances(self) -> dict[str, float]:
        """How likely each mistake now is, among those that could explain the answer."""
        found: dict[str, float] = {}
        for cause in self.causes:
            for mistake in cause.mistakes:
                found[mistake.value] = found.get(mistake, 0) + cause.chance
        return found

    def marked(self, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        """Move the "likely missed" marks to where the likeliest cause puts them."""
        if not self.causes:
            return rows
        missed = self.causes[0].missed
        return tuple(
            replace(row, mark=Mark.LIKELY_MISSED if place in missed else Mark.UNMARKED)
            if row.mark in (Mark.LIKELY_MISSED, Mark.UNMARKED)
            else row
            for place, row in enumerate(rows)
        )


def ranked_causes(
    candidates: Sequence[Mistake],
    fits: Callable[[Mistakes], bool],
    describe: Callable[[Mistakes], Cause],
    beliefs: Beliefs,
    slip: float,
    could_pair: Callable[[Mistakes], bool] = lambda _: True,
) -> tuple[Cause, ...]:
    """`slip` is the chance of giving this very answer by accident.

    `could_pair` saves trying two mistakes that cannot both matter.
    """
    alone = [mistake for mistake in candidates if fits((mistake,))]
    rest = [mistake for mistake in candidates if mistake not in alone]
    sets: list[Mistakes] = [(mistake,) for mistake in alone]
    sets += filter(fits, filter(could_pair, combinations(rest, 2)))
    weights = {each: prod(_odds(mistake, beliefs) for mistake in each) for each in sets}
    whole = sum(weights.values()) + slip
    ranked = sorted(sets, key=lambda each: -weights[each])
    # Two mistakes that happen to add up are not worth naming beside a far likelier cause.
    likely = [each for each in ranked if len(each) == 1 or weights[each] >= weights[ranked[0]] / 4]
    return tuple(replace(describe(each), chance=weights[each] / whole) for each in likely)


def _odds(mistake: Mistake, beliefs: Beliefs) -> float:
    belief = beliefs.get(mistake, mistake.share)
    return belief / (1 - belief)
