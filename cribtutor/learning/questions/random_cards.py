"""Hands and plays dealt at random, so as to have, or nearly have, something in particular."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.cards import DECK, Card, Cards, Rank, Suit
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import GO, Move, Play
from cribtutor.rules.show import HAND_SIZE, STARTER_PLACE, Hand, Kind

_TRIES = 20
_CARDS = STARTER_PLACE + 1


@dataclass
class Sketch:
    """Ranks that the hand is to have somewhere, and the places that are to share a suit."""

    ranks: list[int] = field(default_factory=list)
    suited: Sequence[int] = ()
    jacks: Sequence[int] = ()


Shape = Callable[[Sketch, Random], None]


def anything(sketch: Sketch, rng: Random) -> None:
    """Chance gives fifteens often enough."""


def ten_cards(sketch: Sketch, rng: Random) -> None:
    sketch.ranks += rng.choices(range(Rank.TEN, Rank.KING + 1), k=2)


def jack_and_five(sketch: Sketch, rng: Random) -> None:
    sketch.ranks += rng.choice(([11, 5], [11, 5], [11, 5], [11, 11], [5, 5], [13, 5]))


def alike(sketch: Sketch, rng: Random) -> None:
    one, other = rng.sample(range(1, Rank.KING + 1), 2)
    sketch.ranks += rng.choice(([one] * 3, [one] * 3, [one] * 2, [one, one, other, other]))


def run(sketch: Sketch, rng: Random) -> None:
    length = rng.choice((3, 3, 4, 4, 5))
    low = rng.randint(1, Rank.KING + 1 - length)
    sketch.ranks += range(low, low + length)
    sketch.ranks += [rng.randrange(low, low + length)] * rng.randint(0, 1)


def around_the_ace(sketch: Sketch, rng: Random) -> None:
    sketch.ranks += rng.choice(([12, 13, 1], [12, 13, 1], [1, 2, 3], [11, 12, 13], [13, 1, 2]))


def suited(sketch: Sketch, rng: Random) -> None:
    three_held = [*rng.sample(range(STARTER_PLACE), 3), STARTER_PLACE]
    sketch.suited = rng.choice((range(4), range(4), range(5), three_held, three_held))


def jack(sketch: Sketch, rng: Random) -> None:
    held = rng.randrange(STARTER_PLACE)
    sketch.jacks = rng.choice(([held], [held], [held], [STARTER_PLACE], [held, STARTER_PLACE]))
    if not sketch.suited and rng.random() < 0.4:
        sketch.suited = (held, STARTER_PLACE)


_OF_KIND: dict[Kind, Shape] = dict(zip(Kind, (anything, alike, run, suited, jack), strict=True))
_OF_MISTAKE: dict[Mistake, Shape] = {
    Mistake.FACE_VALUES: ten_cards,
    Mistake.TENS_PAIR: ten_cards,
    Mistake.ACE_HIGH: around_the_ace,
    Mistake.JACK_FIVE_PAIR: jack_and_five,
}
# Printed worksheets and hand codes are dealt from these, so they must never change.
SHAPES = (anything, ten_cards, alike, run, around_the_ace, suited, jack)


def shape_for(kind: Kind | None, mistake: Mistake | None = None) -> Shape:
    by_kind = _OF_KIND[kind] if kind else anything
    return _OF_MISTAKE.get(mistake, by_kind) if mistake else by_kind


def deal_hand(rng: Random, shapes: Sequence[Shape] = (), *, crib: bool = False) -> Hand:
    """Where shapes ask for too many cards, or cannot all be had, the earlier ones get theirs."""
    for _ in range(_TRIES):
        sketch = Sketch()
        for shape in shapes:
            shape(sketch, rng)
        free = _CARDS - len(sketch.jacks)
        ranks = (sketch.ranks + rng.choices(range(1, Rank.KING + 1), k=free))[:free]
        rng.shuffle(ranks)
        for place in sketch.jacks:
            ranks.insert(place, Rank.JACK)
        shared, *others = rng.sample(list(Suit), len(Suit))
        pool = others if len(sketch.suited) > 2 else list(Suit)
        suits = [shared if place in sketch.suited else rng.choice(pool) for place in range(_CARDS)]
        cards = [Card(Rank(rank), suit) for rank, suit in zip(ranks, suits, strict=True)]
        with suppress(IllegalError):
            return Hand(tuple(sorted(cards[:STARTER_PLACE])), cards[STARTER_PLACE], crib)
    return deal_hand(rng, shapes[:-1], crib=crib)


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
