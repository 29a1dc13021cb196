"""A deal between two players who choose at random."""

from random import Random

from cribtutor.learning.questions.random_cards import random_moves
from cribtutor.rules.actions import Count, Crib, Cut, Kept
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK
from cribtutor.rules.journal import Journal


def random_deal(seed):
    """Its starter, each seat and card of the play, its crib, and the scores at its end."""
    rng = Random(seed)
    starter, *cards = rng.sample(DECK, 13)
    kept = (Kept(seat, tuple(cards[seat * 4 : seat * 4 + 4])) for seat in (0, 1))
    game = Journal.new(Agreement()).add(*kept, Cut(starter)).game
    game = game.after(*(move for _, move, _ in random_moves(rng, game.round.play)))
    played, crib = [(each.seat, each.card) for each in game.round.play.played], tuple(cards[8:])
    return starter, played, crib, game.after(Count(), Count(), Crib(crib), Count()).ledger.scores
