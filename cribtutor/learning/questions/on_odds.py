"""Questions on how often each score comes up, over every hand and starter."""

from collections.abc import Sequence

from cribtutor.coach.odds import score_odds
from cribtutor.learning.questions.question import Fact, Pick
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import BEST_SCORE, IMPOSSIBLE_SCORES, is_possible_score
from cribtutor.rules.words import listed

# How far apart the offered odds are: enough for a feel for the game to tell them apart.
_SPREAD = 5


def impossible_question(scores: Sequence[int]) -> Pick:
    never = [score for score in scores if not is_possible_score(score)]
    if len(never) != 1:
        raise IllegalError("Exactly one of the `numbers` must be a score that no hand makes.")
    clue = "Think of what players call a hand worth nothing. The other gaps are just below 28."
    why = f"No hand scores {listed(IMPOSSIBLE_SCORES, 'or')}, or more than {BEST_SCORE}."
    return Pick.among(scores, never[0], clue, why)


def commonest_question(scores: Sequence[int]) -> Pick:
    shares = {score: _share(score) for score in scores}
    why = f"Out of all hands, {listed(f'{share:.0%} score {n}' for n, share in shares.items())}."
    clue = "You usually hold just a few fifteens or pairs, and you score those in twos."
    return Pick.among(shares, max(shares, key=shares.__getitem__), clue, why)


def average_question() -> Fact:
    odds = score_odds()
    why = f"Count all {odds.deals:,} hands with a starter, and they average {odds.mean:.2f}."
    clue = "Picture an ordinary hand, with two or three small things to score."
    return Fact("Nearest whole number", round(odds.mean), clue, why)


def how_often_question(score: int) -> Pick:
    odds, one_in = score_odds(), 1 / _share(score)
    # The right answer's place varies with the score, but no option is likelier than 1 in 2.
    place = max(n for n in range((score + 1) % 3 + 1) if one_in / _SPREAD**n >= 2)
    options = tuple(_one_in(one_in * _SPREAD ** (n - place)) for n in range(3))
    clue = "You see low scores in every game, but you could wait a lifetime for the highest."
    why = f"{odds.counts[score]:,} of the {odds.deals:,} hands with a starter score {score}."
    return Pick(options, place, clue, why)


def _share(score: int) -> float:
    if not is_possible_score(score):
        raise IllegalError(f"No hand scores {score}.")
    return score_odds().share(score)


def _one_in(number: float) -> str:
    return f"About 1 in {float(f'{number:.2g}'):,.10g}"
