from collections import Counter

import pytest

from cribtutor.learning.sheets.dealing import Difficulty, HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.problems import problems
from cribtutor.rules.show import ALL_KINDS, Kind

pytestmark = pytest.mark.parametrize("difficulty", Difficulty)


def sixty(topic, difficulty, kinds=ALL_KINDS):
    return list(problems(Order(topic=topic, difficulty=difficulty, count=60, seed=7, kinds=kinds)))


def commonest(answers):
    return max(Counter(answers).values())


@pytest.mark.parametrize("topic", [topic for topic in HandTopic if topic != "check-up"])
def test_no_total_nor_subtotal_of_the_topic_is_right_for_more_than_half(topic, difficulty):
    shows = sixty(topic, difficulty)
    asked = [show.subtotal(topic.kind) if topic.kind else show.total for show in shows]
    assert commonest(show.total for show in shows) <= 30
    assert commonest(asked) <= 30
    assert 0 in asked


@pytest.mark.parametrize("topic", [HandTopic.MIXED, HandTopic.CRIBS])
@pytest.mark.parametrize("kinds", [*((kind,) for kind in Kind), (Kind.FLUSH, Kind.NOBS)], ids=str)
def test_with_few_kinds_the_answers_and_the_cards_still_vary(topic, kinds, difficulty):
    shows = sixty(topic, difficulty, kinds)
    assert commonest(show.total for show in shows) <= 30
    assert any(show.total == 0 for show in shows)
    ranks = [tuple(sorted(card.rank for card in show.hand.cards)) for show in shows]
    assert len(set(ranks)) >= 40


@pytest.mark.parametrize("kinds", [ALL_KINDS, (Kind.FIFTEEN,), (Kind.NOBS,)], ids=len)
def test_neither_player_pegs_the_same_in_more_than_half_of_the_plays(kinds, difficulty):
    points = [each.play.points for each in sixty(PlayTopic.PEGGING, difficulty, kinds)]
    assert max(map(commonest, zip(*points, strict=True))) <= 30


def test_the_cards_to_throw_do_not_lie_in_one_place(difficulty):
    choices = sixty(PlayTopic.KEEPS, difficulty)
    right = (tuple(map(each.dealt.index, keep.throw)) for each in choices for keep in each.best)
    assert commonest(right) <= 30
