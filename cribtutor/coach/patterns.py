"""Scores without their combinations, for when there are thousands of hands to count."""

from functools import cache

from cribtutor.rules.cards import Card, Cards, Rank, Suit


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


def points_by_starter(held: Cards, starters: Cards, *, crib: bool = False) -> list[int]:
    ranks = [card.rank for card in held]
    by_rank = {r: rank_points(tuple(sorted([r, *ranks]))) for r in {s.rank for s in starters}}
    flush = held[0].suit if all(card.suit is held[0].suit for card in held) else None
    bonuses: dict[Suit | None, int] = dict.fromkeys((None, *Suit), 4 if flush and not crib else 0)
    if flush:
        bonuses[flush] = 5
    for card in held:
        if card.rank is Rank.JACK and card.suit:
            bonuses[card.suit] += 1
    return [by_rank[starter.rank] + bonuses[starter.suit] for starter in starters]


def hand_points(held: Cards, starter: Card, *, crib: bool = False) -> int:
    return points_by_starter(held, (starter,), crib=crib)[0]
