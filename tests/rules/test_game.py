from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribtutor.rules.actions import Count, Deal, Source
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.events import Scored
from cribtutor.rules.game import Game
from cribtutor.rules.round import Phase
from tests.games import random_action


@settings(max_examples=40)
@given(st.integers(2, 4), st.sampled_from([121, 61]), st.integers())
def test_random_games_keep_to_the_rules(players, target, seed):
    rng, game = Random(seed), Game.new(Agreement(tuple("NESW"[:players]), target=target))
    earned, counts = [0] * len(game.ledger.pegs), []
    while game.phase is not Phase.OVER:
        assert max(earned) < target
        game, events = game.apply(random_action(game, rng))
        assert game.round.play is None or game.round.play.total < 31
        for event in (each for each in events if isinstance(each, Scored)):
            earned[game.side(event.seat)] += event.points
            counts += [event.seat] * (event.source in (Source.HAND, Source.CRIB))
    assert game.ledger.scores == tuple(min(points, target) for points in earned)
    order = [*range(1, players + 1), players]
    expected = [(deal + seat) % players for deal in range(len(counts)) for seat in order]
    assert counts == expected[: len(counts)]
    with pytest.raises(IllegalError, match="game is over"):
        game.apply(Count())


def test_steps_come_in_order():
    with pytest.raises(IllegalError, match="time for the cut, not the play"):
        Game.new(Agreement()).apply(DECK[0])


def test_a_card_cannot_be_dealt_twice():
    with pytest.raises(IllegalError, match="twice"):
        Game.new(Agreement()).apply(Deal((DECK[:6], DECK[5:11])))
