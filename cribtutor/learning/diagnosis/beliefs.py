"""How likely each mistake is thought to be in one learner, and how an answer changes that."""

from collections.abc import Collection, Mapping

from cribtutor.learning.diagnosis.mistakes import Mistake

# A mistake that is left out is as common as ever.
Beliefs = Mapping[str, float]

_LEAST, _MOST = 0.005, 0.97
# No mistake starts as likely as this, so one that is has been seen before.
_SEEN_BEFORE = 0.5
_MOST_FROM_ONE_ANSWER = 0.85
# What is left of a mistake's odds after cards that would have shown it, and did not.
_AFTER_A_PASS = 0.2
_AFTER_ANOTHER_ERROR = 0.5


def odds_of(mistake: Mistake, beliefs: Beliefs) -> float:
    belief = beliefs.get(mistake, mistake.share)
    return belief / (1 - belief)


def seen_before(mistake: Mistake, beliefs: Beliefs) -> bool:
    return beliefs.get(mistake, 0) >= _SEEN_BEFORE


def revised(
    beliefs: Beliefs, exposed: Collection[str], chances: Mapping[str, float], *, correct: bool
) -> dict[str, float]:
    """The beliefs after an answer, from the `exposed` and `chances` of its diagnosis."""

    def after(mistake: Mistake) -> float:
        passed = correct or chances.get(mistake) == 0
        odds = odds_of(mistake, beliefs) * (_AFTER_A_PASS if passed else _AFTER_ANOTHER_ERROR)
        unless_it_was_the_cause, cause = odds / (1 + odds), chances.get(mistake, 0)
        most = _MOST if seen_before(mistake, beliefs) else _MOST_FROM_ONE_ANSWER
        return min(most, max(_LEAST, cause + (1 - cause) * unless_it_was_the_cause))

    tested = (mistake for mistake in Mistake if mistake in exposed or mistake in chances)
    return {**beliefs, **{mistake.value: after(mistake) for mistake in tested}}


def joined(beliefs: Beliefs, findings: Mapping[str, float]) -> dict[str, float]:
    """The beliefs after a paper, whose `findings` are the chances for a pupil with no past."""

    def after(mistake: Mistake) -> float:
        found = min(_MOST, findings[mistake])
        odds = odds_of(mistake, beliefs) * found / (1 - found) / odds_of(mistake, {})
        return min(_MOST, max(_LEAST, odds / (1 + odds)))

    return {**beliefs, **{each.value: after(each) for each in Mistake if each in findings}}
