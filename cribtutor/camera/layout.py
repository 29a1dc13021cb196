"""How the cards of a picture lie: their order, and the one that lies apart."""

import math
from collections.abc import Sequence

import numpy as np

from cribtutor.camera.corners import Corner
from cribtutor.camera.reader import Sighting
from cribtutor.rules.cards import Card

Point = tuple[float, float]

# From a corner to the middle of a usual card, in the corner's heights.
_TO_THE_MIDDLE = (1.35, 1.7)
# How much wider than any other a gap must be, to set a card apart.
_APART = 1.2
_WITH_A_STARTER = 5
# In the heights of a corner.
_TOGETHER = 6


def middles(sightings: Sequence[Sighting]) -> dict[Card, Point]:
    """A card that shows both its ends tells how far the middle is from a corner in this deck."""
    whole = {each.card: ends for each in sightings if (ends := _opposite_corners(each))}
    reaches = [_halfway(*ends) for ends in whole.values()]
    across, down = np.median(np.abs(reaches), 0) if reaches else _TO_THE_MIDDLE
    found = {each.card: each.corners[0].at(across, down) for each in sightings}
    return found | {card: ((a.x + b.x) / 2, (a.y + b.y) / 2) for card, (a, b) in whole.items()}


def left_to_right(sightings: Sequence[Sighting]) -> tuple[Card, ...]:
    places = middles(sightings)
    return tuple(sorted(places, key=places.__getitem__))


def lying_apart(sightings: Sequence[Sighting]) -> Card | None:
    """Of five cards, the one that is farther from the rest than they are from each other."""
    if len(sightings) != _WITH_A_STARTER:
        return None
    places = middles(sightings)
    # Cards nearer the camera look farther apart, and larger too.
    heights = {each.card: each.corners[0].height for each in sightings}

    def gap(one: Card, other: Card) -> float:
        return math.dist(places[one], places[other]) / (heights[one] + heights[other])

    for card in places:
        joined, *rest = (other for other in places if other != card)
        chain, widest = [joined], 0.0
        while rest:
            step, nearest = min((gap(one, other), other) for one in chain for other in rest)
            chain.append(nearest)
            rest.remove(nearest)
            widest = max(widest, step)
        if min(gap(card, other) for other in chain) > widest * _APART:
            return card
    return None


def largest_group(sightings: Sequence[Sighting]) -> tuple[Card, ...]:
    """The most cards that lie together, each within a card's length of another."""
    places, groups = middles(sightings), list[list[Card]]()
    for each in sightings:
        reach = each.corners[0].height * _TOGETHER
        near = [
            g for g in groups if any(math.dist(places[c], places[each.card]) < reach for c in g)
        ]
        groups = [group for group in groups if group not in near]
        groups.append([*(card for group in near for card in group), each.card])
    largest = max(groups, key=len, default=[])
    return tuple(largest)


def _opposite_corners(sighting: Sighting) -> tuple[Corner, Corner] | None:
    first, *others = sighting.corners
    opposite = [each for each in others if math.cos(each.turn - first.turn) < -0.7]
    return (first, max(opposite, key=first.distance)) if opposite else None


def _halfway(corner: Corner, other: Corner) -> Point:
    x, y = (other.x - corner.x) / corner.height / 2, (other.y - corner.y) / corner.height / 2
    cos, sin = math.cos(corner.turn), math.sin(corner.turn)
    return x * cos + y * sin, y * cos - x * sin
