"""A lesson's question as a class votes on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, TypeVar

from cribtutor.activities.classroom.polls import MOST_ANSWER
from cribtutor.activities.classroom.slides import Ballot
from cribtutor.coach.grading import Decision
from cribtutor.learning.course.lesson_format import MOST_OPTIONS
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.learning.questions.on_the_show import CountQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick, PickCards, Question
from cribtutor.rules.cards import Cards, listed_labels

T = TypeVar("T")

_THROWS_OFFERED = 4


def ballot_for(question: Question[Any]) -> Ballot:
    """A vote is for one number, so a count is voted on by its total, and a call by its points."""
    match question:
        case CountQuestion():
            return Ballot((question.show.total,))
        case CallQuestion():
            return Ballot((question.played.points,))
        case PegQuestion():
            return Ballot((question.solution.hole,))
        case NumberQuestion():
            return Ballot(question.solution[:1])
        case Pick(options, place) if are_numbers(options):
            return Ballot((int(options[place]),))
        case Pick(options):
            return _among(question, range(len(options)), options.__getitem__)
        case PickCards():
            return _among(question, _selections(question), _named)
        case BestThrowQuestion():
            return _among(question, _throws(question), _named)
        case BestCardQuestion(view):
            return _among(question, [card for card in view.hand if question.judgment(card)], _named)
    raise TypeError(f"A class cannot vote on a {type(question).__name__}.")


def are_numbers(options: Sequence[str]) -> bool:
    """Such answers are held up as they are, or a 3 could mean itself or the third."""
    return all(option.isdecimal() and int(option) <= MOST_ANSWER for option in options)


def _among(question: Question[Any], answers: Sequence[T], name: Callable[[T], str]) -> Ballot:
    """The question says which are right. Where there are too many, wrong ones are left out."""
    right = [answer for answer in answers if question.check(answer).correct]
    kept = [*right, *(answer for answer in answers if answer not in right)][:MOST_OPTIONS]
    offered = [answer for answer in answers if answer in kept]
    numbers = (number for number, answer in enumerate(offered, start=1) if answer in right)
    return Ballot(tuple(numbers), tuple(map(name, offered)))


def _named(cards: Decision) -> str:
    return listed_labels(cards) if isinstance(cards, tuple) else cards.label


def _selections(question: PickCards) -> list[Cards]:
    """Each card, if one is wanted. Otherwise those wanted, less one, plus one, or both."""
    shown, wanted = question.shown, question.wanted
    if len(wanted) == 1:
        return [(card,) for card in shown]
    stray = tuple(card for card in shown if card not in wanted)[:1]
    sets = (wanted, wanted[:-1], wanted + stray, wanted[:-1] + stray)
    return sorted(_as_laid_out(sets, shown), key=len)


def _throws(question: BestThrowQuestion) -> list[Cards]:
    """The best throw, those that would be best in another position, and the runners-up."""
    view = question.view

    def cost(throw: Cards) -> float:
        found = question.judgment(throw)
        assert found is not None
        return found.cost

    tempting = (
        question,
        replace(question, to_win=False),
        BestThrowQuestion(replace(view, dealer=not view.dealer)),
    )
    ranked = sorted(combinations(view.hand, 2), key=cost)
    # Two throws that differ only in their suits would look like the same choice twice.
    by_ranks: dict[frozenset[int], Cards] = {}
    for throw in (*(each.solution for each in tempting), *ranked):
        assert isinstance(throw, tuple)
        by_ranks.setdefault(frozenset(card.rank for card in throw), throw)
    return _as_laid_out(list(by_ranks.values())[:_THROWS_OFFERED], view.hand)


def _as_laid_out(sets: Sequence[Cards], shown: Cards) -> list[Cards]:
    """In the order of the cards on the table, so that an option's place gives nothing away."""
    places = {tuple(sorted(map(shown.index, cards))) for cards in sets}
    return [tuple(shown[place] for place in each) for each in sorted(places)]
