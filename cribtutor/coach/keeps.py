"""The 15 ways to keep four cards, ranked by as much as is known."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import combinations

from cribtutor.coach.patterns import points_by_starter
from cribtutor.rules.cards import Card, Cards, Rank, Suit
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import HAND_SIZE

_FIGURES = {
    "hand": "{:.{places}f}",
    "crib": "{:.{places}f}",
    "pegging": "{:+.{places}f}",
    "net": "{:.{places}f}",
    "win": "{:.1%}",
}


@dataclass(frozen=True, slots=True)
class Keep:
    """Four cards kept, with mean points. `points` is what they score with each of `starters`.

    The figures after `hand` are None until it is known who is the `dealer`, and `win` until the
    score is known too. `crib` is its count, whoever owns it, and `pegging` is own less opposing.
    """

    keep: Cards
    throw: Cards
    hand: float
    crib: float | None = None
    pegging: float | None = None
    net: float | None = None
    win: float | None = None
    _: KW_ONLY
    starters: Cards = field(repr=False)
    points: tuple[int, ...] = field(repr=False)
    dealer: bool | None = field(default=None, repr=False)

    @classmethod
    def alone(cls, keep: Cards, throw: Cards, starters: Cards, points: Sequence[int]) -> "Keep":
        return cls(keep, throw, sum(points) / len(points), starters=starters, points=tuple(points))

    @property
    def cuts(self) -> dict[Card, int]:
        return dict(zip(self.starters, self.points, strict=True))

    @property
    def span(self) -> str:
        return f"{min(self.points)} to {max(self.points)}"

    @property
    def worth(self) -> float:
        """In points, counting as much as is known."""
        return self.hand if self.net is None else self.net

    @property
    def figures(self) -> dict[str, float]:
        """Those that are known, by name. The last is the one that keeps are ranked by."""
        named = zip(_FIGURES, (self.hand, self.crib, self.pegging, self.net, self.win), strict=True)
        return {name: figure for name, figure in named if figure is not None}

    def written(self, places: int = 2) -> dict[str, str]:
        """The figures as they are shown."""
        return {name: _FIGURES[name].format(n, places=places) for name, n in self.figures.items()}


def splits(dealt: Cards) -> Iterator[tuple[Cards, Cards]]:
    """Every keep with its throw, each sorted."""
    cards = sorted(dealt)
    for kept in combinations(range(len(cards)), HAND_SIZE):
        thrown = (card for place, card in enumerate(cards) if place not in kept)
        yield tuple(cards[place] for place in kept), tuple(thrown)


def unseen(seen: Cards) -> Cards:
    """The rest of the deck. Where a seen card has no suit, neither have the others of its rank."""
    rest: list[Card] = []
    for rank in Rank:
        suits = [card.suit for card in seen if card.rank is rank]
        if None in suits:
            rest += [Card(rank)] * (len(Suit) - len(suits))
        else:
            rest += [Card(rank, suit) for suit in Suit if suit not in suits]
    return tuple(rest)


def rank_keeps(
    dealt: Cards, *, dealer: bool | None = None, scores: tuple[int, int] | None = None
) -> list[Keep]:
    """Best first: by the hand, by the net if the role is known, or by the chance of winning."""
    if dealer is not None:
        # It loads NumPy, which ranking by the hand does without.
        from cribtutor.coach.discards import analyze_discards

        Ledger.starting(scores or ())
        return analyze_discards(dealt, dealer=dealer, scores=scores)
    if scores is not None:
        raise IllegalError("A score needs a role too: say who is the dealer.")
    starters = unseen(dealt)
    keeps = (
        Keep.alone(keep, throw, starters, points_by_starter(keep, starters))
        for keep, throw in splits(dealt)
    )
    return sorted(keeps, key=lambda keep: -keep.hand)


def suits_caveat(dealt: Cards) -> str | None:
    if all(card.suit for card in dealt):
        return None
    return "Flush and nobs were not counted for cards without suits."
