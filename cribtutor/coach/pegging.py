"""What each card that may be laid is worth."""

from dataclasses import dataclass, replace

import numpy as np

from cribtutor.coach.beliefs import Belief, believe, series_state
from cribtutor.coach.holdings import CHOICES, RANKS, number, ranks_of
from cribtutor.coach.outlook import Outlook
from cribtutor.coach.search import Endings, Position, points_ahead, search
from cribtutor.coach.street.needs import CLOSE
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Cards, total_value
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# Only an opponent with three or four cards has more holdings than this.
_SHARES = 300
# A point's worth as a chance of winning, enough only to settle games already won or lost.
_TIE_BREAK = 2e-5


@dataclass(frozen=True, slots=True)
class CardAdvice:
    """`value` is own less opposing points over the rest of the play, this card's included."""

    card: Card
    value: float
    win: float


def playable(view: PlayerView) -> Cards:
    room = LIMIT - total_value(view.series)
    return tuple(card for card in sorted(view.hand) if card.value <= room)


def analyze_play(view: PlayerView) -> list[CardAdvice]:
    """One for each legal card, best first."""
    return _ranked(view) if playable(view) else []


def best_card(view: PlayerView) -> Card:
    """The card most likely to win the game."""
    cards = playable(view)
    return cards[0] if cards[0].rank is cards[-1].rank else _ranked(view)[0].card


def best_card_for_points(view: PlayerView) -> Card:
    """The card that gains the most in this play, whatever the score."""
    cards = playable(view)
    if cards[0].rank is cards[-1].rank:
        return cards[0]
    if not _is_opening(view):
        view = replace(view, scores=(0, 0))
        endings = search(_position(view, believe(view).thinned(_SHARES)), points_ahead)
        values = _by_rank(endings, points_ahead(endings))
    else:
        values = _leads(view)[0]
    return max(cards, key=lambda card: values[card.rank - 1])


def _ranked(view: PlayerView) -> list[CardAdvice]:
    if view.starter is None:
        raise IllegalError("The play cannot begin until the starter is cut.")
    # The stored leads were searched for points, which will not do close to the end.
    searched = not _is_opening(view) or max(view.scores) >= CLOSE
    belief = believe(view).thinned(_SHARES) if searched else believe(view)
    outlook = Outlook(view, view.starter, belief)
    if searched:
        position = _position(view, belief)
        endings = search(position, lambda end: outlook.wins(end) + _TIE_BREAK * points_ahead(end))
        values = _by_rank(endings, points_ahead(endings))
        wins = _by_rank(endings, outlook.wins(endings))
    else:
        values, spreads = _leads(view)
        wins = (spreads * outlook.wins_by_pegging(spreads.shape[1], belief.chances)).sum(
            axis=(1, 2)
        )
    wins = np.clip(wins, 0, 1)
    rows = [
        CardAdvice(c, float(values[c.rank - 1]), float(wins[c.rank - 1])) for c in playable(view)
    ]
    return sorted(rows, key=lambda row: -(row.win + _TIE_BREAK * row.value))


def _is_opening(view: PlayerView) -> bool:
    return len(view.hand) == HAND_SIZE and not view.played and not view.series


def _position(view: PlayerView, belief: Belief) -> Position:
    mine, theirs = view.scores
    hand, needs = number(ranks_of(view.hand)), (GAME - mine, GAME - theirs)
    series = series_state(view.series)
    laid = number(ranks_of(card for by_me, card in view.played if by_me))
    return Position(
        series, hand, belief.held, belief.chances, needs=needs, rival=belief.rival, laid=laid
    )


def _by_rank(endings: Endings, outcomes: Array) -> Array:
    return np.bincount(endings.first, endings.chance * outcomes, RANKS)


def _leads(view: PlayerView) -> tuple[Array, Array]:
    """By the rank led: the mean points ahead, and the spread of what each side pegs."""
    keep, choices = number(ranks_of(view.hand)), len({card.rank for card in view.hand})
    ranks, stored = CHOICES[keep, :choices], table("lead_spreads")[keep, :choices]
    values, spreads = np.zeros(RANKS), np.zeros((RANKS, *stored.shape[1:]))
    values[ranks] = table("lead_means")[keep, :choices]
    spreads[ranks] = stored / stored.sum(axis=(1, 2), keepdims=True)
    return values, spreads
