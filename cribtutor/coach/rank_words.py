"""Ranks as the coach speaks of them."""

from collections.abc import Collection

from cribtutor.rules.cards import Rank
from cribtutor.rules.words import listed

_TEN_CARDS = {rank for rank in Rank if rank >= Rank.TEN}


def named(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank.word}"


def any_of(ranks: Collection[Rank]) -> str:
    """As it is spoken: "an ace, a five or a ten-card"."""
    if _TEN_CARDS.issubset(ranks):
        return listed([*map(named, sorted(set(ranks) - _TEN_CARDS)), "a ten-card"], "or")
    return listed(map(named, sorted(ranks)), "or")
