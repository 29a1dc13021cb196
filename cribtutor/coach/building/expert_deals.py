"""Deals on the last street between two experts, with what their searches made of each card."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from cribtutor.coach.building.self_play import Player, play_cards
from cribtutor.coach.holdings import RANKS
from cribtutor.coach.levels import Level
from cribtutor.coach.pegging import analyze_play, playable
from cribtutor.coach.players import choose_throw
from cribtutor.coach.street.deals import TURNS
from cribtutor.coach.street.needs import FARTHEST, on_last_street
from cribtutor.coach.tables import Array
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.coach.win_chances import win_chance
from cribtutor.rules.cards import DECK, Card, Cards
from cribtutor.rules.round import CARDS_IN_A_DEAL

# In place of the ranks that were never laid, because someone had pegged out.
UNLAID = -1


@dataclass(frozen=True, slots=True)
class ExpertDeal:
    """`scores` and `thrown` are by seat. `wins` is by turn and rank, and 0 without a choice."""

    scores: tuple[int, int]
    deck: Cards
    thrown: list[Cards]
    laid: Array
    wins: Array


def expert_deals(count: int, workers: int) -> list[ExpertDeal]:
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(expert_deal, range(count), chunksize=100))


def expert_deal(seed: int) -> ExpertDeal:
    rng = Random(f"expert deal {seed}")
    (start,) = rng.choices(*_starts())
    deck = tuple(rng.sample(DECK, CARDS_IN_A_DEAL))
    deal = ExpertDeal(start, deck, [], np.full(TURNS, UNLAID), np.zeros((TURNS, RANKS), np.float32))

    def throw(view: PlayerView) -> Cards:
        deal.thrown.append(choose_throw(Level.EXPERT, view))
        return deal.thrown[-1]

    def card(view: PlayerView) -> Card:
        turn, cards = len(view.played), playable(view)
        if cards[0].rank is not cards[-1].rank:
            advice = analyze_play(view)
            cards = tuple(each.card for each in advice)
            for each in advice:
                deal.wins[turn, each.card.rank - 1] = each.win
        deal.laid[turn] = cards[0].rank - 1
        return cards[0]

    expert, scores = Player(throw, card), list(start)
    for seat, points in play_cards(deck, (expert, expert), start):
        scores[seat] += points
        if scores[seat] >= GAME:
            break
    return deal


@cache
def _starts() -> tuple[list[tuple[int, int]], list[float]]:
    """Pone's and the dealer's scores, with weights. The play decides close games near the end."""
    near = range(GAME - FARTHEST, GAME)
    starts = [(pone, dealer) for pone in near for dealer in near if on_last_street((pone, dealer))]
    weights = []
    for pone, dealer in starts:
        ahead = win_chance(pone, dealer, dealer=False)
        weights.append(ahead * (1 - ahead) / ((GAME + 6 - pone) * (GAME + 6 - dealer)))
    return starts, weights
