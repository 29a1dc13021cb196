"""Plays made at random, for drills and worksheets to choose from."""

from collections.abc import Iterator, Sequence
from random import Random

from cribtutor.rules.cards import DECK, Cards, Rank
from cribtutor.rules.play import GO, Move, Play
from cribtutor.rules.show import HAND_SIZE


def close_hands(rng: Random, spans: Sequence[int]) -> tuple[Cards, Cards]:
    """Two hands within one of these spans of ranks. Close ranks make pairs and runs."""
    low, span = rng.randint(1, 9), rng.choice(spans)
    close = [card for card in DECK if (card.rank - low) % len(Rank) < span]
    cards = tuple(rng.sample(close, 2 * HAND_SIZE))
    return cards[:HAND_SIZE], cards[HAND_SIZE:]


def random_moves(rng: Random, play: Play) -> Iterator[tuple[Play, Move, Play]]:
    """Each move to the end, between the play before it and the play after."""
    while not play.finished:
        move: Move = rng.choice(play.playable) if play.playable else GO
        before, play = play, play.apply(move)[0]
        yield before, move, play
