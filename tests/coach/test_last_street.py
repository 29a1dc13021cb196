from dataclasses import astuple
from random import Random

import numpy as np
import pytest

from cribtutor.coach.beliefs import believe, series_state
from cribtutor.coach.building.self_play import Player, play_deal
from cribtutor.coach.discards import analyze_discards, best_throw
from cribtutor.coach.holdings import KEEPS, VALUES, number, ranks_of
from cribtutor.coach.pegging import playable
from cribtutor.coach.street.forecast import played_out
from cribtutor.coach.street.laying import Options
from cribtutor.coach.street.rival import Rival
from cribtutor.coach.turns import their_turns
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.notation import parse_card, parse_cards
from tests.coach.endings import share_won
from tests.coach.test_pegging import view_of


def forecast(cards, scores, dealer):
    return analyze_discards(parse_cards(cards), dealer=dealer, scores=scores)[0].win


def test_a_dealer_s_long_shot_is_forecast_as_it_plays_out():
    cards, scores = "7D AD 9S 7H 6S 7C", (114, 118)
    won = share_won(PlayerView(parse_cards(cards), True, scores), games=100)
    assert forecast(cards, scores, dealer=True) == pytest.approx(won, abs=0.05)


def test_pone_cannot_stop_his_heels_or_a_dealer_who_needs_one():
    jacks = 4 / 46
    assert forecast("AC 2D 3H 4S 5C 6D", (120, 119), dealer=False) <= 1 - jacks
    assert forecast("9C TD QH KS KC QD", (100, 120), dealer=False) < 0.001


def test_pone_who_is_sure_of_the_count_keeps_it():
    best = analyze_discards(parse_cards("5C 5D JH KS AC 2D"), dealer=False, scores=(111, 108))[0]
    assert min(best.points) >= 10


def test_a_rival_who_must_peg_keeps_lower_cards():
    def mean_value(scores):
        belief = believe(view_of("7 8 9 6", scores=scores))
        return belief.chances @ VALUES[np.array(KEEPS)].mean(axis=1)[belief.kept]

    assert mean_value((118, 118)) < mean_value((60, 60)) - 0.2


def chances_of_laying(rank, hand, series, needs):
    """By the dealer's first card: if they play for the score, and if they are greedy."""
    ranks = np.unique(ranks_of(parse_cards(hand)))
    keep = number(ranks_of(parse_cards(hand)))
    led = ranks_of(parse_cards(series))
    faced = (keep, series_state(parse_cards(series)), *needs, number(led))
    options = Options(ranks, *(np.full(len(ranks), each) for each in faced))
    rival = Rival.either_way(np.array([keep]), parse_card("K"), dealer=True)
    likings = (rival.liking(options, np.full(len(ranks), way)) for way in (0, 1))
    return [each[ranks == parse_card(rank).rank - 1].item() / each.sum() for each in likings]


def test_a_rival_pegs_out_when_it_can():
    assert min(chances_of_laying("4", "4 6 9 Q", "4", needs=(2, 5))) > 0.9


def test_only_a_greedy_rival_risks_a_pair_when_well_ahead():
    for_the_score, greedy = chances_of_laying("4", "4 6 9 K", "4", needs=(9, 16))
    assert for_the_score < 0.1 < 0.9 < greedy


def test_a_fifteen_passed_up_by_a_player_two_from_home_rules_out_a_five():
    belief = believe(view_of("2 3 4", "*K 9", scores=(110, 119)))
    assert belief.chances @ [4 in KEEPS[kept] for kept in belief.kept] < 0.05


def test_a_low_card_that_scores_nothing_is_no_greedy_player_s():
    def greedy(played):
        belief = believe(view_of("2 3 4", played, scores=(110, 110)))
        return belief.chances @ belief.rival.greedy

    assert greedy("*9 A") < 0.25 < greedy("*9 K")


@pytest.mark.parametrize("seed", range(40))
def test_the_opponent_s_turns_are_recovered_with_the_score_at_each(seed):
    rng, taken = Random(seed), {False: [], True: []}

    def card(view):
        laid, (mine, theirs) = rng.choice(playable(view)), view.scores
        seen = number(ranks_of(each for by_me, each in view.played if not by_me))
        faced = (series_state(view.series), laid.rank - 1, GAME - mine, GAME - theirs, seen)
        turns, _ = their_turns(view)
        found = [astuple(turn) for turn in turns if turn.rank is not None]
        assert found == taken[not view.dealer]
        taken[view.dealer].append(faced)
        return laid

    player = Player(lambda view: view.hand[:2], card)
    list(play_deal(rng, (player, player), (90, 95)))


@pytest.mark.parametrize("dealer", [False, True])
def test_playing_out_moves_the_chances_but_not_the_choice_or_the_order(dealer):
    view = PlayerView(parse_cards("2C 2H 4D 8D 9S KC"), dealer, (117, 115))
    best, *others = keeps = analyze_discards(view.hand, dealer=dealer, scores=view.scores)
    assert best.throw == best_throw(view)
    assert best.win == pytest.approx(played_out(best, view.scores, dealer=dealer), abs=1e-5)
    assert [each.win for each in keeps] == sorted((each.win for each in keeps), reverse=True)
    assert 0 < others[-1].win < best.win


def test_a_forecast_does_not_depend_on_the_order_of_the_cards_or_need_their_suits():
    suited = forecast("2C 2H 4D 8S 9S KC", (112, 113), dealer=False)
    assert forecast("KC 9S 8S 4D 2H 2C", (112, 113), dealer=False) == suited
    assert forecast("2 2 4 8 9 K", (112, 113), dealer=False) == pytest.approx(suited, abs=0.04)


def test_pone_who_cannot_be_caught_wins_every_deal_played_out():
    best = analyze_discards(parse_cards("5C 5D 5H JS 2C 9D"), dealer=False)[0]
    assert played_out(best, (115, 81), dealer=False) == 1


def test_a_dealer_who_needs_one_loses_only_to_a_pone_who_pegs_first():
    best = analyze_discards(parse_cards("AC 3D 7H 9S QC KD"), dealer=True)[0]
    assert played_out(best, (120, 100), dealer=True) == 1
    assert 0.55 < played_out(best, (120, 120), dealer=True) < 0.75
