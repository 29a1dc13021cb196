"""The last street has its own fast play and count, which must agree with the rules."""

from random import Random

import numpy as np
import pytest

from cribtutor.coach.holdings import number, ranks_of
from cribtutor.coach.patterns import hand_points
from cribtutor.coach.street.deals import Deals
from cribtutor.coach.street.numbered_cards import numbered, shows_of
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import DECK, Card, Rank, Suit
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.play import GO, Play

NUMBERED = [Card(rank, suit) for rank in Rank for suit in Suit]


@pytest.mark.parametrize("crib", [False, True])
def test_hands_count_as_the_rules_do(crib):
    # Two suits make flushes and nobs common.
    deck = [place for place in range(len(NUMBERED)) if place % len(Suit) < 2]
    deals = np.array([Random(seed).sample(deck, 5) for seed in range(500)])
    cards = [[NUMBERED[place] for place in deal] for deal in deals]
    counted = [hand_points(tuple(hand), starter, crib=crib) for *hand, starter in cards]
    assert shows_of(deals[:, :4], deals[:, 4], crib=crib).tolist() == counted


@pytest.mark.parametrize("need", [3, GAME])
def test_deals_are_pegged_as_the_rules_do(need):
    for seed in range(200):
        rng = Random(seed)
        cards = rng.sample(DECK, 8)
        play, first_out = Play(hands=(tuple(cards[:4]), tuple(cards[4:]))), None
        held = np.array([[number(ranks_of(hand)) for hand in play.hands]])
        starters, shows, crib = (np.zeros(shape, int) for shape in (1, (1, 2), 1))
        deals = Deals.cut(held, starters, shows, crib, np.full((1, 2), need))
        while not play.finished:
            move = rng.choice(play.playable or [GO])
            if move is not GO:
                assert deals.turn[0] == play.turn
                deals.lay(np.array([move.rank - 1]))
            play, moved = play.apply(move)
            if first_out is None and max(play.points) >= need:
                first_out = moved.last.seat
        assert (need - deals.needs[0]).tolist() == list(play.points)
        assert first_out is None or deals.pone_wins()[0] == (first_out == 0)


def test_his_heels_is_pegged_at_the_cut():
    held = np.tile(number(range(4)), (2, 2))
    starters, nothing = numbered(parse_cards("JH QH")), np.zeros((2, 2), int)
    deals = Deals.cut(held, starters, nothing, nothing[0], np.array([(5, 2), (5, 2)]))
    assert deals.needs.tolist() == [[5, 0], [5, 2]]
    assert deals.pone_wins()[0] == 0


def test_cards_without_suits_are_given_free_ones():
    cards = [NUMBERED[place] for place in numbered(parse_cards("5 5C 5 KS"))]
    assert cards == list(parse_cards("5D 5C 5H KS"))
