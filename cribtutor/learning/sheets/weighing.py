"""Weighing all of a pupil's totals together, to tell a misunderstanding from slips."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import exp, log

from cribtutor.learning.diagnosis.beliefs import odds_of
from cribtutor.learning.diagnosis.mistakes import Mistake, Mistakes
from cribtutor.learning.sheets.boxes import TotalBox

Totals = Sequence[int | None]

# How often pupils slip, and how many are like that. These figures are judgments.
_SLIP_RATES = {0.1: 0.7, 0.35: 0.25, 0.8: 0.05}
# How many totals someone who is lost might as well write.
_GUESSES = 10
# Someone with a misunderstanding still gets it right now and then.
_STEADINESS = 0.9
# A mistake is unproven unless it gives two totals exactly, and half of those that it would spoil.
_LEAST_EXACT, _UNPROVEN = 2, 0.5


class AnswerKey:
    """One version of a sheet, as pupils with no mistake, one or two would fill it in."""

    def __init__(self, boxes: Sequence[TotalBox]) -> None:
        self.boxes, self.right = boxes, [box.answer() for box in boxes]

    def said(self, totals: Totals) -> dict[int, int]:
        """What each box that is not blank means, by its place."""
        boxes = enumerate(zip(self.boxes, totals, strict=False))
        return {place: box.meant(total) for place, (box, total) in boxes if total is not None}

    def mark(self, totals: Totals) -> int:
        return sum(total == self.right[place] for place, total in self.said(totals).items())

    def agreement(self, totals: Totals) -> int:
        """How many of these totals a pupil with at most one mistake could have written here."""
        said = self.said(totals).items()
        return max(
            sum(self.boxes[place].answer(held) == total for place, total in said)
            for held in ((), *combinations(self._tested, 1))
        )

    def findings(self, totals: Totals) -> dict[str, float]:
        """The chance of each mistake that the answered boxes test, for a pupil with no past."""
        said = self.said(totals)
        weights = self._log_weights(said)
        most = max(weights.values())
        chances = {mistakes: exp(weight - most) for mistakes, weight in weights.items()}
        whole, found = sum(chances.values()), {}
        for mistake in self._tested:
            if shown := [n for n in said if self._answers[mistake,][n] != self.right[n]]:
                chance = sum(each for held, each in chances.items() if mistake in held) / whole
                likeliest = self._answers[
                    max((h for h in chances if mistake in h), key=weights.__getitem__)
                ]
                exact = sum(said[n] == likeliest[n] != self.right[n] for n in shown)
                convincing = exact >= max(_LEAST_EXACT, len(shown) / 2)
                found[mistake.value] = round(chance if convincing else min(chance, _UNPROVEN), 5)
        return found

    @cached_property
    def _tested(self) -> list[Mistake]:
        suspects = dict.fromkeys(mistake for box in self.boxes for mistake in box.suspects)
        return [m for m in suspects if [box.answer((m,)) for box in self.boxes] != self.right]

    @cached_property
    def _answers(self) -> dict[Mistakes, list[int]]:
        pupils = (held for size in range(3) for held in combinations(self._tested, size))
        return {held: [box.answer(held) for box in self.boxes] for held in pupils}

    def _log_weights(self, said: dict[int, int]) -> dict[Mistakes, float]:
        """For each set of mistakes, its odds times the chance that it gives these answers."""
        by_answer = {
            place: {
                answer: self._log_chances(place, total, answer)
                for answer in {answers[place] for answers in self._answers.values()}
            }
            for place, total in said.items()
        }
        weights = {}
        for held, answers in self._answers.items():
            each_box = (chances[answers[place]] for place, chances in by_answer.items())
            by_rate = [*map(sum, zip(map(log, _SLIP_RATES.values()), *each_box, strict=True))]
            most = max(by_rate)
            fit = most + log(sum(exp(each - most) for each in by_rate))
            weights[held] = fit + sum(log(odds_of(mistake, {})) for mistake in held)
        return weights

    def _log_chances(self, place: int, said: int, answer: int) -> list[float]:
        """Of what was said, at each rate of slips, from someone whose own way gives `answer`."""
        box, ways = self.boxes[place], ((answer, _STEADINESS), (self.right[place], 1 - _STEADINESS))
        exact = sum(share for total, share in ways if total == said)
        by_slip = sum(share * box.share_of_slips(said - n) for n, share in ways if n != said)
        by_guess = (1 - exact) / _GUESSES
        # The more of a paper is wrong, the more of its wrong totals are guesses.
        return [
            log((1 - rate) * exact + rate * ((1 - rate) * by_slip + rate * by_guess))
            for rate in _SLIP_RATES
        ]
