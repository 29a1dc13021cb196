"""Scores without their combinations, for when there are thousands of hands to count."""

from functools import cache

from cribtutor.rules.cards import Card, Cards, Rank


@cache
def rank_points(ranks: tuple[int, ...]) -> int:
    """The fifteens, pairs and runs in some ranks, given in ascending order."""
    ways_to_make = [1] + [0] * 15
    copies = [0] * (Rank.KING + 2)
    for rank in ranks:
        copies[rank] += 1
        value = min(rank, 10)
        for total in range(15, value - 1, -1):
            ways_to_make[total] += ways_to_make[total - value]
    points = 2 * ways_to_make[15]
    length, runs = 0, 1
    for number in copies:
        if number:
            points += number * (number - 1)
            length, runs = length + 1, runs * number
        else:
            points += length * runs if length >= 3 else 0
            length, runs = 0, 1
    return points


def hand_points(held: Cards, starter: Card, *, crib: bool = False) -> int:
    points = rank_points(tuple(sorted([starter.rank, *(card.rank for card in held)])))
    suit = held[0].suit
    if suit and all(card.suit is suit for card in held):
        points += 5 if starter.suit is suit else 0 if crib else 4
    nobs = starter.suit and any(c.rank is Rank.JACK and c.suit is starter.suit for c in held)
    return points + bool(nobs)
