"""The networks of the last street, fitted together while two players answer each other."""

import numpy as np

from cribtutor.coach.building.fitting import Fit
from cribtutor.coach.building.street_play import Trials, play_out
from cribtutor.coach.holdings import (
    KEEPS,
    RANKS,
    draws,
)
from cribtutor.coach.network import chance
from cribtutor.coach.street.deals import DEALER, PONE, Deals
from cribtutor.coach.street.hands import Hands
from cribtutor.coach.street.keeping import keep_cases, keep_network, taste_cases, taste_network
from cribtutor.coach.street.laying import card_network
from cribtutor.coach.street.needs import CLOSE, FARTHEST
from cribtutor.coach.street.numbered_cards import shows_of
from cribtutor.coach.tables import Array, save, table
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import DEALT, HAND_SIZE

# A round has this many deals. Choosing keeps is the slow part, so each is cut several times.
_DEALS, _CUTS = 96, 4
_RATE = 0.004
# While it is fitted, the card network answers in this unit of the chance of winning.
_UNIT = 0.1
# A card that wins this much more often is e times as likely to be laid: at first, and at last.
_FIRST_DOUBT, _LAST_DOUBT = 0.02, 0.005
# The same for its weight in the fit, since it does not matter how bad a bad card is.
_FOCUS = 0.05
# How often deals short of the last street are played, beside those on it. They may reach it.
_EARLY = 0.1
# A point's worth as a chance of winning, so that games already decided are played for points.
_POINT = 0.001
# Besides the best keep, a near one and almost any one are tried: the doubt in choosing each.
_KEEP_DOUBTS = np.array([0, 0.03, 1])
# Which of those pone and the dealer hold, in each playing of a deal. By seat, its own trials.
_PAIRINGS = np.array([(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)])
_OWN_TRIALS = np.array([(0, 1, 2), (0, 3, 4)])
# Keeps tried on one deal share its luck. This much of their common error is put down to that.
_LUCK = 0.5

_SEATS = np.array([PONE, DEALER])


def build_street(rounds: int) -> None:
    rng = np.random.default_rng(0)
    cards, keeps, tastes = (Fit(n(), rng) for n in (card_network, keep_network, taste_network))
    for done in np.arange(rounds) / rounds:
        rate = _RATE * min(1, 1.5 * (1 - done))
        doubt = _FIRST_DOUBT * (_LAST_DOUBT / _FIRST_DOUBT) ** min(1, 1.5 * done)
        needs = _some_needs(rng)
        decks = rng.permuted(np.tile(np.arange(RANKS * len(Suit)), (_DEALS, 1)), axis=1)
        hands = _choose(decks[:, : 2 * DEALT].reshape(-1, 2, DEALT), needs, keeps, rng)
        _fit_tastes(tastes, hands.keeps[..., 0], needs, rate, rng)

        starters = decks[:, -_CUTS:].ravel()
        hands = Hands(hands.kept.repeat(_CUTS, axis=0), hands.thrown.repeat(_CUTS, axis=0))
        needs = needs.repeat(_CUTS, axis=0)
        shows = shows_of(hands.kept, starters[:, None, None])
        deals = _paired(hands, shows, starters, needs)
        _fit_cards(cards, deals, play_out(deals, len(starters), cards, doubt / _UNIT, rng), rate)
        _fit_keeps(keeps, deals, hands, shows, starters, needs, rate)
    cards.network.layers(cards.weights)[-1] *= _UNIT / _LAST_DOUBT
    for name, fit in (("cards", cards), ("keeps", keeps), ("tastes", tastes)):
        save(f"street_{name}", fit.weights)


def _some_needs(rng: np.random.Generator) -> Array:
    """By deal and seat. Small needs and close games come up most, as they have most to teach."""
    needs = np.arange(1, FARTHEST + 1)
    ahead = table("pone_wins")[::-1, ::-1][:FARTHEST, :FARTHEST]
    weights = (ahead * (1 - ahead) + 0.04) / np.outer(needs + 12, needs + 12)
    weights[GAME - CLOSE :, GAME - CLOSE :] *= _EARLY
    drawn = rng.choice(weights.size, _DEALS, p=weights.ravel() / weights.sum())
    return np.column_stack([needs[each] for each in np.divmod(drawn, FARTHEST)])


def _choose(dealt: Array, needs: Array, keeps: Fit, rng: np.random.Generator) -> Hands:
    """The keeps to try, the best first."""
    hands = Hands.every_way(dealt)
    wins = hands.wins(keeps, _SEATS, needs, needs[:, ::-1])
    whims = rng.gumbel(size=(*wins.shape, len(_KEEP_DOUBTS))) * _KEEP_DOUBTS
    return hands.only((wins[..., None] + whims).argmax(axis=2))


def _paired(hands: Hands, shows: Array, starters: Array, needs: Array) -> Deals:
    """Every deal with the first of the pairings, then every deal with the next."""

    def by_pairing(values: Array) -> Array:
        return np.concatenate([values[:, _SEATS, pairing] for pairing in _PAIRINGS])

    starters, needs = np.tile(starters, len(_PAIRINGS)), np.tile(needs, (len(_PAIRINGS), 1))
    crib = shows_of(by_pairing(hands.thrown).reshape(-1, HAND_SIZE), starters, crib=True)
    return Deals.cut(by_pairing(hands.keeps), starters, by_pairing(shows), crib, needs)


def _fit_cards(cards: Fit, deals: Deals, turns: list[Trials], rate: float) -> None:
    """Toward how much better each card did than the others, on the same deal."""
    for_pone = deals.pone_wins() + _POINT * (deals.needs[:, DEALER] - deals.needs[:, PONE])
    slopes = []
    for turn in turns:
        found = for_pone[turn.rows] * np.where(turn.seat == PONE, 1, -1)[:, None]
        expected = _UNIT * turn.worths
        weights = np.exp((expected - expected.max(axis=1, keepdims=True)) / _FOCUS)
        weights /= weights.sum(axis=1, keepdims=True)
        errors = np.where(turn.tried, expected - found, 0)
        errors -= (weights * errors).sum(axis=1, keepdims=True)
        slopes.append((weights * errors)[turn.tried])
    cases = [np.concatenate(rows) for rows in zip(*(turn.cases for turn in turns), strict=True)]
    cards.descend(cases, np.concatenate(slopes), rate)


def _fit_keeps(
    keeps: Fit,
    deals: Deals,
    hands: Hands,
    shows: Array,
    starters: Array,
    needs: Array,
    rate: float,
) -> None:
    """Toward what came of each keep."""
    wins = deals.pone_wins()[np.arange(len(starters))[:, None, None] + len(starters) * _OWN_TRIALS]
    wins[:, DEALER] = 1 - wins[:, DEALER]
    cases = keep_cases(
        _SEATS[:, None],
        needs[..., None],
        needs[:, ::-1, None],
        hands.keeps,
        hands.throws,
        starters[:, None, None] // len(Suit),
        shows,
    )
    errors = chance(keeps(cases)).reshape(wins.shape) - wins
    keeps.descend(cases, (errors - _LUCK * errors.mean(axis=2, keepdims=True)).ravel(), rate)


def _fit_tastes(
    tastes: Fit, chosen: Array, needs: Array, rate: float, rng: np.random.Generator
) -> None:
    """Telling keeps chosen at a score from keeps made for points gives the log of their ratio."""
    ways = draws(HAND_SIZE, np.full(RANKS, len(Suit)))[1] * table("keep_weights")
    usual = np.column_stack([rng.choice(len(KEEPS), _DEALS, p=row / row.sum()) for row in ways])
    cases = taste_cases(_SEATS, needs, needs[:, ::-1], np.array([usual, chosen]))
    tastes.descend(cases, chance(tastes(cases)) - np.repeat([0, 1], chosen.size), rate)
