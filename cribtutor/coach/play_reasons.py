"""What one card does in the play, and what could be played on it."""

from dataclasses import dataclass, field

from cribtutor.coach.beliefs import seen_cards
from cribtutor.coach.keeps import unseen
from cribtutor.coach.rank_words import named
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Cards, Rank, total_value
from cribtutor.rules.play import LIMIT, PegKind, Reason, score_series
from cribtutor.rules.words import capitalized, listed

PAIR = "a pair"


@dataclass(frozen=True, slots=True)
class Opening:
    """The unseen cards that would make one thing, and by rank the points for that."""

    made: str
    cards: list[Card] = field(default_factory=list)
    points: dict[Rank, int] = field(default_factory=dict)


def what_it_makes(card: Card, view: PlayerView) -> str:
    series = (*view.series, card)
    name, scored = capitalized(named(card.rank)), score_series(series)
    points = sum(reason.points for reason in scored)
    if view.scores[0] + points >= GAME:
        return f"{name} pegs {points} and wins the game."
    if scored:
        return f"{name} makes {scoring_for(scored)}."
    return f"{name} makes {total_value(series)}."


def scoring_for(reasons: tuple[Reason, ...]) -> str:
    """What a card makes: "fifteen for 2 and a run for 3"."""
    return listed(f"{made_by(reason)} for {reason.points}" for reason in reasons)


def fitting(series: Cards, view: PlayerView) -> Cards:
    """The unseen cards that could be laid next."""
    room = LIMIT - total_value(series)
    return tuple(card for card in unseen(seen_cards(view)) if card.value <= room)


def openings(series: Cards, view: PlayerView) -> list[Opening]:
    """Each way in which the next card could score."""
    scored = {rank: score_series((*series, Card(rank))) for rank in Rank}
    ways: dict[str, Opening] = {}
    for reply in fitting(series, view):
        for reason in scored[reply.rank]:
            way = ways.setdefault(made_by(reason), Opening(made_by(reason)))
            way.cards.append(reply)
            way.points[reply.rank] = reason.points
    return list(ways.values())


def made_by(reason: Reason) -> str:
    """As it follows "make": "fifteen", "a run"."""
    if reason.kind is PegKind.PAIR and reason.length == 2:
        return PAIR
    return {PegKind.RUN: "a run", PegKind.THIRTY_ONE: str(LIMIT)}.get(reason.kind, str(reason))
