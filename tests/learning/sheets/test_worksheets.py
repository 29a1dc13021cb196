from itertools import pairwise

import pytest

from cribtutor.learning.sheets.dealing import Difficulty, HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.stacking import stack_for
from cribtutor.learning.sheets.worksheets import problems
from cribtutor.rules.show import Hand, Kind, count


@pytest.mark.parametrize("kinds", [*((kind,) for kind in Kind), (Kind.FIFTEEN, Kind.NOBS)])
def test_keeps_and_pegging_follow_the_stage(kinds):
    (choice,) = problems(Order(topic=PlayTopic.KEEPS, count=1, kinds=kinds), 0)
    for keep in choice.leading:
        for starter, points in keep.cuts.items():
            assert points == count(Hand(keep.keep, starter)).only(kinds).total
    for pegging in problems(Order(topic=PlayTopic.PEGGING, count=3, kinds=kinds), 0):
        assert pegging.kinds <= set(kinds)


def test_an_easy_play_is_one_series():
    order = Order(topic=PlayTopic.PEGGING, difficulty=Difficulty.EASY)
    assert {entry.series for each in problems(order, 0) for entry in each.play.played} == {0}


def test_neighbors_never_have_one_of_the_teachers_hands_in_the_same_place():
    hands = tuple(show.hand for show in problems(Order(count=5), 0))
    order = Order(count=5, versions=8, hands=hands)
    versions = [tuple(show.hand for show in problems(order, version)) for version in range(8)]
    assert versions[0] == hands
    for left, right in pairwise(versions):
        assert set(left) == set(right)
        assert all(one != other for one, other in zip(left, right, strict=True))


@pytest.mark.parametrize("topic", [HandTopic.MIXED, HandTopic.CRIBS, *PlayTopic])
def test_a_stacked_deck_deals_the_problem(topic):
    for problem in problems(Order(topic=topic, count=4), 0):
        cards = stack_for(problem).cards
        pone, dealer = cards[:12:2], cards[1::2]
        assert len(set(cards)) == 13
        if topic is PlayTopic.KEEPS:
            assert pone == problem.dealt
        elif topic is PlayTopic.PEGGING:
            assert (pone[:4], dealer[:4]) == problem.play.hands
        else:
            held = pone[:2] + dealer[:2] if topic is HandTopic.CRIBS else pone[:4]
            assert (*held, cards[-1]) == problem.hand.cards
