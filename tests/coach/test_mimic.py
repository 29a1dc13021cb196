import numpy as np
import pytest

from cribtutor.coach.building.expert_deals import UNLAID, expert_deal
from cribtutor.coach.building.mimic import fit_mimic
from cribtutor.coach.holdings import number, ranks_of
from cribtutor.coach.street.deals import DEALER, PONE, Deals
from cribtutor.coach.street.hunches import Hunches, show_chances
from cribtutor.coach.street.mimic import play_as_experts
from cribtutor.coach.street.numbered_cards import numbered
from cribtutor.coach.tables import table
from cribtutor.rules.notation import parse_cards


def ranks(cards):
    return ranks_of(parse_cards(cards))


def after(played, pone, dealer, needs=(30, 30)):
    """The starter is a nine, pone has thrown two more, and no hand or crib counts."""
    held = np.array([[number(ranks(hand)) for hand in (pone, dealer)]])
    throws = np.array([[number(ranks(throw)) for throw in ("9 9", "J J")]])
    nothing = np.zeros((1, 2), int)
    deals = Deals.cut(held, numbered(parse_cards("9")), nothing, nothing[:, 0], np.array([needs]))
    hunches = Hunches.at_the_lead(deals, throws)
    for rank in ranks(played):
        hunches.watch(deals, np.array([rank]))
    return deals, hunches


def guess(seat, *deal):
    deals, hunches = after(*deal)
    return hunches.holds(deals, np.array([0]), np.array([seat]))[0]


def test_a_guess_has_the_cards_left_and_none_that_are_all_seen():
    holds = guess(DEALER, "9 K", "9 2 3 4", "K 7 8 Q")
    assert holds.sum() == pytest.approx(3)
    assert holds[ranks("9")] == 0


def test_a_go_rules_out_every_card_that_would_fit():
    holds = guess(DEALER, "K Q 5", "K 5 2 3", "Q 7 8 10")
    assert (holds > 0).tolist() == [False] * 6 + [True] * 7


def test_a_player_who_has_not_yet_said_go_may_hold_anything():
    assert guess(PONE, "K Q 5", "K 5 7 8", "Q A 8 10").min() > 0


def test_a_fifteen_passed_up_tells_most_when_it_would_have_won():
    def fives(played, need):
        return guess(DEALER, played, "K 2 3 4", "7 8 Q A", (30, need))[ranks("5")].item()

    assert fives("K 7", need=2) < fives("K 7", need=30) / 5 < fives("2 7", need=30) / 10


def test_a_show_is_certain_once_all_four_cards_are_laid():
    chances = show_chances()[number(ranks("4 5 6 6")), ranks("K")[0]]
    assert chances[[14, 15]].tolist() == [1, 0]


def test_the_mimic_pegs_out_when_it_can():
    deals, hunches = after("4", "4 2 3 K", "4 6 8 Q", needs=(3, 2))
    play_as_experts(deals, hunches)
    assert deals.pone_wins() == 0


def test_the_mimic_keeps_off_a_total_that_a_ten_would_win_on():
    deals, hunches = after("K 7", "K 4 8 8", "7 10 Q Q", needs=(1, 2))
    play_as_experts(deals, hunches)
    assert deals.pone_wins() == 1


@pytest.fixture(scope="module")
def played():
    return [expert_deal(seed) for seed in range(12)]


def test_the_experts_lay_the_cards_that_their_searches_like_best(played):
    choices = [
        (wins[rank], wins.max())
        for deal in played
        for rank, wins in zip(deal.laid, deal.wins, strict=True)
        if rank != UNLAID
    ]
    assert len(choices) > 50
    assert all(laid == pytest.approx(best, abs=0.001) for laid, best in choices)


def test_fitting_gives_the_same_weights_each_time_and_as_many_as_are_shipped(played):
    weights = fit_mimic(played)
    assert weights.shape == table("street_mimic").shape
    assert weights.tolist() == fit_mimic(played).tolist()
