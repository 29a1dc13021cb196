"""The show: what four cards and the starter score."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import combinations

from cribtutor.rules.cards import (
    Card,
    Cards,
    Rank,
    Suit,
    in_notation,
    is_run,
    labels,
    require_one_deck,
)
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import counted

HAND_SIZE = 4
IN_A_COUNT = HAND_SIZE + 1
# To each of two players.
DEALT = 6
STARTER_PLACE = 4
HEELS_POINTS = 2
BEST_SCORE = 29
JOKE_FOR_ZERO = 19
IMPOSSIBLE_SCORES = (19, 25, 26, 27)

# Cards are told apart by where they lie, since two fives without suits are equal.
Places = tuple[int, ...]


class Kind(StrEnum):
    """The five things that score, in the order they are counted."""

    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"

    @property
    def heading(self) -> str:
        """The name of its subtotal."""
        return self.value if self in (Kind.FLUSH, Kind.NOBS) else f"{self.value}s"


ALL_KINDS = tuple(Kind)


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand or crib as it lies for the show: four held cards, then the starter."""

    held: Cards
    starter: Card
    crib: bool = False

    def __post_init__(self) -> None:
        if len(self.held) != HAND_SIZE:
            raise IllegalError(
                f"A hand has four cards; this has {counted(len(self.held), 'card')}."
            )
        require_one_deck(self.cards)

    @property
    def cards(self) -> Cards:
        return (*self.held, self.starter)

    @property
    def label(self) -> str:
        return f"{labels(self.held)} + {self.starter.label}"

    def at(self, places: Places) -> Cards:
        cards = self.cards
        return tuple([cards[place] for place in places])

    def __str__(self) -> str:
        return in_notation(self.cards)


@dataclass(frozen=True, slots=True)
class Combination:
    kind: Kind
    places: Places
    cards: Cards = field(hash=False)
    points: int


@dataclass(frozen=True, slots=True)
class Show:
    """A counted hand, with its combinations in counting order."""

    hand: Hand
    combinations: tuple[Combination, ...]

    @property
    def total(self) -> int:
        return sum(combination.points for combination in self.combinations)

    def of(self, kind: Kind) -> tuple[Combination, ...]:
        return tuple(found for found in self.combinations if found.kind is kind)

    def subtotal(self, kind: Kind) -> int:
        return sum([found.points for found in self.combinations if found.kind is kind])

    @property
    def subtotals(self) -> tuple[int, ...]:
        return tuple(map(self.subtotal, Kind))

    def only(self, kinds: tuple[Kind, ...]) -> "Show":
        """The same count with some kinds left out, for teaching them one at a time."""
        return Show(self.hand, tuple(found for found in self.combinations if found.kind in kinds))


_GROUPS: tuple[Places, ...] = tuple(
    places for size in range(2, 6) for places in combinations(range(5), size)
)


def count(hand: Hand) -> Show:
    """Find every combination. One that depends on a suit that was not given is left out."""
    return Show(
        hand,
        tuple(
            Combination(kind, places, hand.at(places), points)
            for kind, places, points in _scoring_groups(hand)
        ),
    )


def is_possible_score(points: int) -> bool:
    return points <= BEST_SCORE and points not in IMPOSSIBLE_SCORES


def spoken_total(said: int, worth: int) -> int:
    """ "Nineteen" means nothing, unless the hand is big enough for it to be a plain miscount."""
    return 0 if said == JOKE_FOR_ZERO and worth < abs(said - worth) else said


def heels(starter: Card) -> int:
    """What the dealer pegs at the cut. It is part of no hand's count."""
    return HEELS_POINTS if starter.rank is Rank.JACK else 0


def _scoring_groups(hand: Hand) -> Iterator[tuple[Kind, Places, int]]:
    cards = hand.cards
    values = [card.value for card in cards]
    for places in _GROUPS:
        if sum([values[place] for place in places]) == 15:
            yield Kind.FIFTEEN, places, 2
    for first, second in combinations(range(5), 2):
        if cards[first].rank is cards[second].rank:
            yield Kind.PAIR, (first, second), 2
    for length in (5, 4, 3):
        runs = [places for places in combinations(range(5), length) if is_run(hand.at(places))]
        yield from ((Kind.RUN, places, length) for places in runs)
        if runs:
            break
    if _one_suit(cards):
        yield Kind.FLUSH, (0, 1, 2, 3, 4), 5
    elif _one_suit(hand.held) and not hand.crib:
        yield Kind.FLUSH, (0, 1, 2, 3), 4
    for place, card in enumerate(hand.held):
        if card.rank is Rank.JACK and _one_suit((card, hand.starter)):
            yield Kind.NOBS, (place,), 1


def _one_suit(cards: Cards) -> bool:
    return cards[0].suit is not None and all(card.suit is cards[0].suit for card in cards)


def suits_wanted(hand: Hand) -> dict[Kind, Places]:
    """The flush or nobs that missing suits leave open, with the cards that would settle each."""
    cards = hand.cards

    def open_places(places: Places) -> set[int]:
        group = hand.at(places)
        could_match = len({card.rank for card in group}) == len(group) and any(
            all(
                card.suit is suit if card.suit else Card(card.rank, suit) not in cards
                for card in group
            )
            for suit in Suit
        )
        return {place for place in places if could_match and cards[place].suit is None}

    flush = open_places((0, 1, 2, 3, 4))
    if not hand.crib:
        flush |= open_places((0, 1, 2, 3))
    nobs = {
        place
        for jack, card in enumerate(hand.held)
        if card.rank is Rank.JACK
        for place in open_places((jack, STARTER_PLACE))
    }
    wanted = {Kind.FLUSH: flush, Kind.NOBS: nobs}
    return {kind: tuple(sorted(places)) for kind, places in wanted.items() if places}
