from itertools import pairwise

import pytest

from cribtutor.learning.sheets.dealing import Difficulty, HandTopic
from cribtutor.learning.sheets.examples import MOST_LINES, example_for, hand_working
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.order import SHEET_TOPICS, Order, PlayTopic
from cribtutor.learning.sheets.problems import problems
from cribtutor.learning.sheets.sequences import PlayToScore
from cribtutor.learning.sheets.stacking import stack_for
from cribtutor.rules.show import Hand, Kind, count


@pytest.mark.parametrize("kinds", [*((kind,) for kind in Kind), (Kind.FIFTEEN, Kind.NOBS)])
def test_keeps_and_pegging_follow_the_stage(kinds):
    (choice,) = problems(Order(topic=PlayTopic.KEEPS, count=1, kinds=kinds), 0)
    for keep in choice.leading:
        for starter, points in keep.cuts.items():
            assert points == count(Hand(keep.keep, starter)).only(kinds).total
    for pegging in problems(Order(topic=PlayTopic.PEGGING, count=3, kinds=kinds), 0):
        assert pegging.kinds <= set(kinds)


@pytest.mark.parametrize("topic", SHEET_TOPICS)
def test_a_versions_code_brings_back_its_problems(topic):
    order = Order(topic=topic, difficulty=Difficulty.HARD, count=3, versions=2, seed=-5)
    assert list(problems(Order.from_code(order.code(1)))) == list(problems(order, 1))


@pytest.mark.parametrize("kind", Kind)
def test_the_example_shows_the_topic_and_is_none_of_the_teachers_hands(kind):
    order = Order(topic=HandTopic(kind.heading))
    usual = example_for(order)
    other = example_for(Order(topic=order.topic, count=1, hands=(usual.hand,)))
    assert other.hand != usual.hand
    for example in (usual, other):
        assert example.of(kind)
        assert len(hand_working(example)) <= MOST_LINES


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


def cards_of(problem):
    if isinstance(problem, PlayToScore):
        return " ".join(str(move) for _, move in problem.turns)
    return (
        " ".join(map(str, problem.dealt)) if isinstance(problem, KeepChoice) else str(problem.hand)
    )


@pytest.mark.parametrize(
    ("code", "last"),
    [
        ("0Z00-00E6", "3D 4D 5H 7D 2H"),
        ("4Z0Z-70EQ", "4D 4H TC JC 9C"),
        ("8Z1Y-E0E3", "6C QH QS KS AD"),
        ("9Z2X-N0E3", "3H 3S 4H 9H KH"),
        ("DZ3W-W0EH", "AD 6H 7S 8S JH"),
        ("HZ4W-30E9", "TC TD TS JC TH"),
        ("JZ5V-A0EB", "3H 4D 5C 9D 9C"),
        ("PZ6T-H0EZ", "QH 8D AH 6H go go JC TC 9S go QC"),
        ("TZ7S-R0E3", "3D 7H 9S JD KC KD"),
    ],
)
def test_a_printed_code_never_changes_its_problems(code, last):
    """If this fails, the change needs an edition of its own."""
    assert cards_of(list(problems(Order.from_code(code)))[-1]) == last
