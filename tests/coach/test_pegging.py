from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cribtutor.coach.beliefs import believe, series_state
from cribtutor.coach.building.self_play import Player, play_deal
from cribtutor.coach.holdings import HOLDINGS, number, ranks_of
from cribtutor.coach.levels import Level
from cribtutor.coach.pegging import analyze_play, playable
from cribtutor.coach.players import choose_card, choose_throw
from cribtutor.coach.search import Position, points_ahead, search
from cribtutor.coach.tables import table
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import DECK, Card, Rank, total_value
from cribtutor.rules.notation import parse_card, parse_cards
from cribtutor.rules.play import GO, Play, score_series


def view_of(hand, played="", scores=(0, 0), series=None):
    """In `played`, the player's own cards have a star."""
    laid = tuple((word[0] == "*", parse_card(word.lstrip("*"))) for word in played.split())
    cards = tuple(card for _, card in laid) if series is None else series
    dealer = bool(laid) and not laid[0][0]
    return PlayerView(parse_cards(hand), dealer, scores, (), parse_card("8"), laid, cards)


@pytest.mark.parametrize("deck", [DECK, DECK[:12], DECK[:28]], ids=len)
def test_the_series_tables_score_as_the_rules_do(deck):
    for seed in range(400):
        series = ()
        for card in Random(seed).sample(deck, 8):
            if total_value(series) + card.value <= 31:
                points = table("series_points")[series_state(series), card.rank - 1]
                series += (card,)
                assert points == sum(reason.points for reason in score_series(series))


def best_by_the_rules(play):
    """Seat 0's best lead over seat 1, whose cards are all alike and so leave it no choice."""
    if play.finished:
        return play.points[0] - play.points[1]
    return max(best_by_the_rules(play.apply(move)[0]) for move in set(play.playable) or [GO])


@pytest.mark.parametrize("rank", Rank)
def test_the_search_finds_the_best_line_against_a_known_hand(rank):
    theirs = (Card(rank),) * 4
    for seed in range(6):
        mine = tuple(Random(f"{rank} {seed}").sample([c for c in DECK if c.rank != rank], 4))
        position = Position(
            0, number(ranks_of(mine)), np.array([number(ranks_of(theirs))]), np.ones(1)
        )
        found = points_ahead(search(position, points_ahead)).max()
        assert found == best_by_the_rules(Play(hands=(mine, theirs)))


def test_a_five_is_the_worst_lead():
    advice = analyze_play(view_of("4 5 9 2"))
    assert advice[-1].card.rank == 5


def test_a_go_rules_out_low_cards():
    belief = believe(view_of("A 2", "*K Q *6"))
    assert min(min(HOLDINGS[held]) for held in belief.held) == 5
    after_reset = believe(view_of("9 7", "*K Q *6 3", series=()))
    assert min(min(HOLDINGS[held]) for held in after_reset.held) == 2


def test_a_fifteen_passed_up_makes_a_five_unlikely():
    def five(played):
        belief = believe(view_of("2 3 4", played))
        return belief.chances @ [4 in HOLDINGS[held] for held in belief.held]

    assert five("*K 9") < five("*6 9") / 2


def test_a_card_that_pegs_out_wins():
    best = analyze_play(view_of("5 2 9 K", "Q", scores=(119, 120)))[0]
    assert (best.card.rank, best.win) == (5, pytest.approx(1))


def test_pone_counts_first():
    assert analyze_play(view_of("5 5 J K", scores=(112, 110)))[0].win > 0.97


def test_nothing_is_advised_when_nothing_fits():
    assert analyze_play(view_of("K Q 9", "T *J 8")) == []


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_legally_with_or_without_suits(level):
    def card(view):
        chosen, advice = choose_card(level, view), analyze_play(view)
        assert sorted(each.card for each in advice) == list(playable(view))
        assert all(0 <= each.win <= 1 for each in advice)
        assert level != Level.EXPERT or chosen == advice[0].card
        bare = replace(view, hand=tuple(Card(c.rank) for c in view.hand), thrown=())
        assert choose_card(level, bare) in playable(bare)
        return chosen

    player = Player(lambda view: choose_throw(level, view), card)
    for seed in range(12):
        list(play_deal(Random(seed), (player, player), (seed * 10, 110 - seed % 3 * 40)))
