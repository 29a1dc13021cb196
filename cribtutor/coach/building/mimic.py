"""The mimic, fitted to what the experts' searches made of each card."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cribtutor.coach.building.expert_deals import UNLAID, ExpertDeal
from cribtutor.coach.building.fitting import Fit
from cribtutor.coach.street.deals import TURNS, Deals
from cribtutor.coach.street.hunches import Hunches
from cribtutor.coach.street.laying import card_network
from cribtutor.coach.street.mimic import foresight, mimic_network
from cribtutor.coach.street.numbered_cards import holdings_of, numbered, shows_of
from cribtutor.coach.tables import Array, save, table
from cribtutor.coach.view import GAME
from cribtutor.rules.show import DEALT, HAND_SIZE

_PASSES, _BATCH, _RATE = 12, 256, 0.005
# A card that the search finds to win this much more often is to be liked e times as well. It is
# small because the expert's choice among near ties can change the game.
_DOUBT = 0.002
# The mimic starts as the card network, but this much less sure of itself.
_HUMILITY = 0.3


@dataclass(frozen=True, slots=True)
class _Decisions:
    """`wins` is by decision and choice, and -inf where there is no such choice.

    `cases` and `foreseen` have an entry for each choice that there is.
    """

    wins: Array
    cases: Array
    foreseen: Array


def build_mimic(played: Sequence[ExpertDeal]) -> None:
    save("street_mimic", fit_mimic(played))


def fit_mimic(played: Sequence[ExpertDeal]) -> Array:
    """Its weights, by cross entropy between its likings and the search's."""
    rng, decisions = np.random.default_rng(0), _decisions(played)
    legal, wanted = np.isfinite(decisions.wins), _shares(decisions.wins / _DOUBT)
    entries = legal.cumsum().reshape(legal.shape) - 1
    mimic = _from_card_network(decisions.foreseen, rng)
    steps = _PASSES * len(legal) // _BATCH
    for done in np.arange(steps) / steps:
        batch = rng.integers(len(legal), size=_BATCH)
        choices = legal[batch]
        taken = entries[batch][choices]
        cases = (*decisions.cases[:, taken], taken)
        likings = np.full(choices.shape, -np.inf)
        likings[choices] = mimic(cases)
        slopes = (_shares(likings) - wanted[batch])[choices]
        mimic.descend(cases, slopes, _RATE * min(1, 1.5 * (1 - done)))
    return mimic.weights


def _from_card_network(foreseen: Array, rng: np.random.Generator) -> Fit:
    mimic = Fit(mimic_network(foreseen), rng)
    layers = mimic.network.layers(mimic.weights)
    for layer, known in zip(layers, card_network().layers(table("street_cards")), strict=True):
        layer[:] = 0
        layer[: len(known) - 1], layer[-1] = known[:-1], known[-1]
    layers[-1] *= _HUMILITY
    return mimic


def _decisions(played: Sequence[ExpertDeal]) -> _Decisions:
    """The deals are played again all at once, to see each decision as the mimic would."""
    deals, hunches = _at_the_lead(played)
    laid, found = np.array([d.laid for d in played]), np.array([d.wins for d in played])
    wins, cases, foreseen = [], [], []
    for turn in range(TURNS):
        rows, legal = deals.choices()
        at, choices = legal.nonzero()
        wins.append(np.full(legal.shape, -np.inf))
        wins[-1][legal] = found[rows[at], turn, deals.options(rows[at], choices).rank]
        cases.append(np.array(deals.card_cases(rows[at], choices)))
        foreseen.append(foresight(deals, hunches, rows[at], choices))
        lowest = deals.ranks(np.zeros_like(deals.turn))
        hunches.watch(deals, np.where(laid[:, turn] == UNLAID, lowest, laid[:, turn]))
    return _Decisions(np.concatenate(wins), np.hstack(cases), np.concatenate(foreseen))


def _at_the_lead(played: Sequence[ExpertDeal]) -> tuple[Deals, Hunches]:
    dealt = np.array([numbered(each.deck) for each in played])
    sixes, starters = dealt[:, :-1].reshape(-1, 2, DEALT), dealt[:, -1]
    thrown = np.array([[numbered(throw) for throw in each.thrown] for each in played])
    kept = sixes[(sixes[..., None] != thrown[:, :, None]).all(axis=-1)].reshape(-1, 2, HAND_SIZE)
    shows = shows_of(kept, starters[:, None])
    crib = shows_of(thrown.reshape(-1, HAND_SIZE), starters, crib=True)
    needs = GAME - np.array([each.scores for each in played])
    deals = Deals.cut(holdings_of(kept), starters, shows, crib, needs)
    return deals, Hunches.at_the_lead(deals, holdings_of(thrown))


def _shares(likings: Array) -> Array:
    """From their logs."""
    shares: Array = np.exp(likings - likings.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
