from itertools import combinations

import pytest

from cribtutor.coach.discards import analyze_discards, why_better
from cribtutor.coach.holdings import ranks_of, throw_number
from cribtutor.coach.keeps import rank_keeps, unseen
from cribtutor.coach.patterns import hand_points
from cribtutor.coach.tables import table
from cribtutor.coach.win_chances import win_chance
from cribtutor.rules.notation import parse_cards

DEALS = ["JH 5H 6H 9H JC 5S", "2C 4D 7H 8C TS QH", "5 5 5 5 J K", "JH J 4H 6H 6 9S"]


def crib_by_brute_force(throw, dealt, dealer):
    rest, weights = unseen(dealt), table("throw_weights")[int(not dealer)]
    points = total = 0
    for places in combinations(range(len(rest)), 2):
        theirs = tuple(rest[place] for place in places)
        weight = weights[throw_number(ranks_of(theirs))]
        cuts = [card for place, card in enumerate(rest) if place not in places]
        points += weight * sum(hand_points(throw + theirs, cut, crib=True) for cut in cuts)
        total += weight * len(cuts)
    return points / total


@pytest.mark.parametrize(
    ("cards", "throw", "dealer"),
    [
        (DEALS[0], "5H JH", True),
        (DEALS[0], "JC JH", False),
        (DEALS[1], "2C 8C", False),
        (DEALS[1], "TS QH", True),
        (DEALS[2], "5 J", True),
        (DEALS[3], "4H JH", False),
    ],
)
def test_crib_means_equal_a_brute_force_count(cards, throw, dealer):
    dealt, thrown = parse_cards(cards), parse_cards(throw)
    found = next(each for each in analyze_discards(dealt, dealer=dealer) if each.throw == thrown)
    assert found.crib == pytest.approx(crib_by_brute_force(thrown, dealt, dealer), abs=1e-9)


@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("cards", DEALS)
def test_keeps_are_ranked_by_the_sum_of_their_parts(cards, dealer):
    dealt = parse_cards(cards)
    found, hands = analyze_discards(dealt, dealer=dealer), rank_keeps(dealt)
    assert {k.keep: k.hand for k in found} == pytest.approx({k.keep: k.hand for k in hands})
    nets = [k.hand + (k.crib if dealer else -k.crib) + k.pegging for k in found]
    assert [k.net for k in found] == pytest.approx(sorted(nets, reverse=True))
    assert {k.win for k in found} == {None}


@pytest.mark.parametrize("scores", [(0, 0), (120, 120), (0, 120), (119, 3), (104, 103), (121, 90)])
@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("cards", DEALS)
def test_a_score_ranks_by_the_chance_of_winning(cards, dealer, scores):
    wins = [k.win for k in analyze_discards(parse_cards(cards), dealer=dealer, scores=scores)]
    assert wins == sorted(wins, reverse=True)
    assert 0 <= wins[-1] <= wins[0] <= 1


def test_pone_who_can_count_out_ignores_the_crib():
    dealt = parse_cards("5C 5D 6H 7S 8C 9D")
    best = analyze_discards(dealt, dealer=False, scores=(114, 108))[0]
    kept = next(k for k in rank_keeps(dealt) if k.keep == best.keep)
    assert min(kept.points) >= 7
    assert best.win > 0.97


def test_the_reason_names_the_crib():
    found = analyze_discards(parse_cards("5C 5D 2H 3S 9C KD"), dealer=False)
    chosen = next(k for k in found if k.throw == parse_cards("5C 5D"))
    assert why_better(found[0], found[0]) == "That is the best keep."
    assert "less in your opponent’s crib" in why_better(found[0], chosen)


def test_win_chances():
    assert 0.54 < win_chance(0, 0, dealer=True) < 0.58
    assert win_chance(70, 80, dealer=True) + win_chance(80, 70, dealer=False) == pytest.approx(1)
    assert win_chance(113, 113, dealer=False) > 0.6
    assert (win_chance(121, 120, dealer=False), win_chance(5, 121, dealer=True)) == (1, 0)
    rising = [win_chance(mine, 90, dealer=True) for mine in range(121)]
    assert rising == sorted(rising)


@pytest.mark.parametrize("cards", DEALS)
def test_a_keep_has_the_same_cuts_whether_or_not_the_crib_is_counted(cards):
    dealt = parse_cards(cards)
    with_crib, alone = rank_keeps(dealt, dealer=True), rank_keeps(dealt)
    assert {k.keep: k.cuts for k in with_crib} == {k.keep: k.cuts for k in alone}
