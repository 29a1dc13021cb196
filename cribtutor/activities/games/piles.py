"""Where a deal's cards lie, as a camera above the table has seen them."""

import math
from collections.abc import Iterable

from cribtutor.camera.corners import Corner
from cribtutor.camera.layout import Point, middles
from cribtutor.camera.reader import Sighting
from cribtutor.rules.cards import Card
from cribtutor.rules.play import Play

# In the heights of a corner. A card is about five long.
_APART, _NEAR, _JUST_THERE = 5.5, 0.6, 0.2
_CLEARLY_NEARER = 1.4


class Piles:
    def __init__(self) -> None:
        self.seen: dict[Card, Sighting] = {}
        self._corners: list[Corner] = []

    def remember(self, entered: Iterable[Sighting]) -> None:
        for sighting in entered:
            self.seen[sighting.card] = sighting
            self._corners += [c for c in sighting.corners if not self._is_taken(c, _JUST_THERE)]

    def is_an_echo(self, sighting: Sighting) -> bool:
        """A corner that is half covered may be misread. A card laid on it would show both ends."""
        return not sighting.is_whole and self._is_taken(sighting.corners[0], _NEAR)

    def is_just_where_another_was(self, sighting: Sighting) -> bool:
        return any(self._is_taken(corner, _JUST_THERE) for corner in sighting.corners)

    def owner(self, sighting: Sighting, play: Play) -> int | None:
        """By the pile that it lies on, where the players keep theirs apart."""
        places = middles([*self.seen.values(), sighting])
        piles: dict[int, list[Point]] = {}
        for played in play.played:
            if alike := [card for card in self.seen if played.card in (card, Card(card.rank))]:
                piles.setdefault(played.seat, []).append(places[alike[0]])
        reaches = sorted(
            (min(math.dist(places[sighting.card], place) for place in pile), seat)
            for seat, pile in piles.items()
        )
        if len(reaches) < 2:
            return None
        (near, seat), (far, other) = reaches[:2]
        gap = sighting.corners[0].height * _APART
        apart = math.dist(piles[seat][0], piles[other][0]) > gap
        return seat if apart and near < min(far / _CLEARLY_NEARER, gap) else None

    def _is_taken(self, corner: Corner, within: float) -> bool:
        return any(old.distance(corner) < within for old in self._corners)
