"""The chance of winning the game once the play has ended in a given way."""

import numpy as np

from cribtutor.coach.beliefs import Belief, seen_cards
from cribtutor.coach.holdings import (
    SCORES,
    copies_left,
    crib_points,
    ranks_of,
    show_points,
    throw_number,
)
from cribtutor.coach.patterns import hand_points
from cribtutor.coach.search import Endings
from cribtutor.coach.shows import (
    FLUSH,
    FLUSH_CHANCE,
    nobs_chance,
    sometimes_more,
    spread,
    throw_ways,
)
from cribtutor.coach.tables import Array
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.coach.win_chances import after_show
from cribtutor.rules.cards import Card, Rank, Suit

# The most that pegging and a hand are taken to add to a score.
_REACH = 48
# About how often the opponent's throw gives the crib nobs.
_CRIB_NOBS = 0.03


class Outlook:
    """The player's hand is known, the opponent's comes with each line, the crib is a spread."""

    def __init__(self, view: PlayerView, starter: Card, belief: Belief) -> None:
        kept = (*view.hand, *(card for by_me, card in view.played if by_me))
        self._my_hand = hand_points(kept, starter)
        self._their_hands = show_points()[belief.kept, starter.rank - 1]
        self._their_nobs = nobs_chance(belief.kept, starter.rank - 1)
        chances, flush = _before_crib(view, starter), _flush_chance(view)
        self._chances: Array = (1 - flush) * chances[:, :-FLUSH] + flush * chances[:, FLUSH:]

    def wins(self, endings: Endings) -> Array:
        mine = np.minimum(endings.mine + self._my_hand, _REACH)
        theirs = np.minimum(endings.theirs + self._their_hands[endings.hand], _REACH)
        wins = self._with_hands(mine, theirs, self._their_nobs[endings.hand])
        return np.where(endings.out == 0, wins, endings.out > 0)

    def wins_by_pegging(self, size: int, chances: Array) -> Array:
        """By the points that each side pegs, over all opposing hands, if neither can peg out."""
        hands = sometimes_more(spread(self._their_hands, chances), 1, chances @ self._their_nobs)
        mine = np.minimum(np.arange(size) + self._my_hand, _REACH)
        theirs = np.minimum(np.arange(size)[:, None] + np.arange(SCORES), _REACH)
        wins: Array = self._chances[mine][:, theirs] @ hands
        return wins

    def _with_hands(self, mine: Array, theirs: Array, nobs: Array) -> Array:
        places, chances = mine * self._chances.shape[1] + theirs, self._chances.ravel()
        plain = chances[places]
        wins: Array = plain + nobs * (chances[places + 1] - plain)
        return wins


def _before_crib(view: PlayerView, starter: Card) -> Array:
    """The player's chance, by what they and the opponent add to their scores before the crib."""
    size = _REACH + FLUSH + 2
    pone, dealer = (min(s, GAME) for s in (view.scores[::-1] if view.dealer else view.scores))
    with_crib = np.zeros((size + SCORES, size))
    with_crib[np.arange(SCORES)[:, None] + np.arange(size), np.arange(size)] = _crib(view, starter)
    pone_wins: Array = after_show()[pone : pone + size, dealer : dealer + size + SCORES] @ with_crib
    return 1 - pone_wins.T if view.dealer else pone_wins


def _crib(view: PlayerView, starter: Card) -> Array:
    left, cut = copies_left(seen_cards(view)), starter.rank - 1
    # Any starter will do for the weights of the throws, as the real one has left the deck.
    theirs = throw_ways(left, dealer=view.dealer).sum(axis=1)
    if len(view.thrown) == 2:
        chances = spread(crib_points()[throw_number(ranks_of(view.thrown)), :, cut], theirs)
    else:
        mine = throw_ways(left, dealer=not view.dealer).sum(axis=1)
        chances = spread(crib_points()[:, :, cut].ravel(), np.outer(mine, theirs).ravel())
    nobs = starter.suit and Card(Rank.JACK, starter.suit) in view.thrown
    return sometimes_more(chances, 1, 1 if nobs else _CRIB_NOBS)[:, None]


def _flush_chance(view: PlayerView) -> float:
    """It grows with each card of one suit that the opponent lays."""
    suits = [card.suit for by_me, card in view.played if not by_me and card.suit]
    if len(set(suits)) > 1:
        return 0
    if len(suits) == FLUSH:
        return 1
    same = float(len(Suit)) ** -max(len(suits) - 1, 0) - float(len(Suit)) ** (1 - FLUSH)
    return FLUSH_CHANCE / (FLUSH_CHANCE + same)
