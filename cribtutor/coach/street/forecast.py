"""A keep's chance of winning, found by playing the deal out many times."""

from functools import cache, partial
from random import Random

import numpy as np

from cribtutor.coach.holdings import number, ranks_of
from cribtutor.coach.keeps import Keep
from cribtutor.coach.street.deals import DEALER, PONE, Deals
from cribtutor.coach.street.hands import Hands
from cribtutor.coach.street.hunches import Hunches
from cribtutor.coach.street.keeping import keep_network
from cribtutor.coach.street.mimic import play_as_experts
from cribtutor.coach.street.numbered_cards import holdings_of, numbered, shows_of
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import DECK
from cribtutor.rules.show import DEALT

# A shuffle is dealt into this many hands, so that all cards come up about equally often.
_SHUFFLES, _HANDS = 80, 7
# Choosing the opponent's keep is the slow part, so each hand is cut several times.
_CUTS = 3


def played_out(keep: Keep, scores: tuple[int, int], *, dealer: bool) -> float:
    """The share of games won against an expert. It always meets the same shuffles."""
    me, other = (DEALER, PONE) if dealer else (PONE, DEALER)
    need, other_need = GAME - np.array(scores)
    mine = numbered((*keep.throw, *keep.keep))
    unseen = np.delete(np.arange(len(DECK)), mine)
    dealt, cuts = _samples(len(unseen))

    hands = Hands.every_way(unseen[dealt])
    log_odds = partial(keep_network(), table("street_keeps"))
    wins = hands.wins(log_odds, np.array(not dealer), other_need, need)
    theirs = hands.only(wins.argmax(axis=1, keepdims=True))
    kept, thrown = (each[:, 0].repeat(_CUTS, axis=0) for each in (theirs.kept, theirs.thrown))
    my_throw, starters = np.broadcast_to(mine[:2], thrown.shape), unseen[cuts]

    held, throws, shows, needs = np.empty((4, len(cuts), 2), np.intp)
    held[:, me], held[:, other] = number(ranks_of(keep.keep)), holdings_of(kept)
    throws[:, me], throws[:, other] = holdings_of(my_throw), holdings_of(thrown)
    shows[:, me], shows[:, other] = np.take(keep.points, cuts), shows_of(kept, starters)
    needs[:, me], needs[:, other] = need, other_need
    crib = shows_of(np.hstack([my_throw, thrown]), starters, crib=True)
    deals = Deals.cut(held, starters, shows, crib, needs)
    play_as_experts(deals, Hunches.at_the_lead(deals, throws))
    pone_wins = float(deals.pone_wins().mean())
    return 1 - pone_wins if dealer else pone_wins


@cache
def _samples(unseen: int) -> tuple[Array, Array]:
    """Hands of six, and the starters of one after another, as places among the unseen cards."""
    rng = Random(0)
    decks = np.array([rng.sample(range(unseen), unseen) for _ in range(_SHUFFLES)])
    places = DEALT * np.arange(_HANDS)[:, None] + np.arange(DEALT + _CUTS)
    cards = decks[:, places].reshape(-1, DEALT + _CUTS)
    return cards[:, :DEALT], cards[:, DEALT:].ravel()
