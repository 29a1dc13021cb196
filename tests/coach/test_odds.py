from collections import Counter
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given

from cribtutor.coach.odds import score_odds, suit_bonuses
from cribtutor.coach.patterns import hand_points, rank_points
from cribtutor.rules.cards import Card, Rank, Suit
from cribtutor.rules.show import Hand, Kind, count
from tests.samples import hands


@pytest.mark.parametrize("crib", [False, True])
def test_all_deals(crib):
    odds = score_odds(crib=crib)
    assert odds.deals == 12_994_800
    assert [score for score, deals in enumerate(odds.counts) if not deals] == [19, 25, 26, 27]
    assert odds.counts[29] == 4


def test_the_mean_hand_and_the_share_of_zeros():
    assert (f"{score_odds().mean:.2f}", f"{score_odds().share(0):.2%}") == ("4.77", "7.76%")


def test_every_rank_pattern_agrees_with_the_combinations():
    patterns = [ranks for ranks in combinations_with_replacement(Rank, 5) if ranks[0] != ranks[4]]
    assert len(patterns) == 6175
    for ranks in patterns:
        cards = tuple(map(Card, ranks))
        assert rank_points(ranks) == count(Hand(cards[:4], cards[4])).total


@pytest.mark.parametrize("crib", [False, True])
@pytest.mark.parametrize(
    "ranks",
    [
        (1, 2, 3, 4, 5),
        (1, 2, 3, 4, 4),
        (1, 2, 3, 11, 5),
        (1, 2, 3, 11, 3),
        (1, 2, 3, 11, 11),
        (2, 2, 11, 11, 2),
        (5, 5, 5, 11, 5),
        (11, 11, 11, 11, 5),
    ],
)
def test_the_weights_agree_with_trying_every_suit(ranks, crib):
    deals = {
        (frozenset(cards[:4]), cards[4])
        for cards in product(*([Card(Rank(rank), suit) for suit in Suit] for rank in ranks))
        if len(set(cards)) == 5
    }
    shows = (count(Hand(tuple(held), starter, crib)) for held, starter in deals)
    tried = Counter(show.only((Kind.FLUSH, Kind.NOBS)).total for show in shows)
    weighted = Counter()
    for bonus, number in suit_bonuses(ranks[:4], ranks[4], crib=crib):
        weighted[bonus] += number
    assert +weighted == tried


@given(hands)
def test_the_quick_score_agrees_with_the_combinations(hand):
    assert hand_points(hand.held, hand.starter, crib=hand.crib) == count(hand).total
