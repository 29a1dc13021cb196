"""The standings, by tournament rules: game points, games won, spread, then winning margins."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from cribtutor.rules.agreement import Skunks
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.match import game_points

P = TypeVar("P", bound=Hashable)


class Earnings(NamedTuple):
    """What some games have brought a player. The greater of two is the one that ranks higher."""

    game_points: int = 0
    wins: int = 0
    spread: int = 0
    margins: int = 0

    @classmethod
    def total(cls, parts: Iterable["Earnings"]) -> "Earnings":
        return cls(*map(sum, zip(*parts, strict=True)))


@dataclass(frozen=True, slots=True)
class Placing(Generic[P]):
    """Players who are level on everything share a `place`."""

    place: int
    player: P
    earned: Earnings
    games: int
    nights: int


@lru_cache(maxsize=1000)
def earnings(scores: tuple[int, ...]) -> tuple[Earnings, ...]:
    """For each side of a finished game. With three, the spread is against the better opponent."""
    ledger = Ledger.finished(scores)
    assert ledger.result is not None
    margin = ledger.target - sorted(scores)[-2]
    won = Earnings(game_points(ledger.result, Skunks.CLUB), 1, margin, margin)
    return tuple(won if n == ledger.target else Earnings(spread=n - ledger.target) for n in scores)


def standings(games: Iterable[Mapping[P, int]], players: Iterable[P] = ()) -> list[Placing[P]]:
    """Best first. A game gives each of its players' scores.

    The `players` are listed even without a game, and those who are level keep their order.
    """
    return season_standings([list(games)], players)


def season_standings(
    nights: Iterable[Sequence[Mapping[P, int]]], players: Iterable[P] = ()
) -> list[Placing[P]]:
    """The sum of the games of every night."""
    earned: dict[P, list[Earnings]] = {player: [] for player in players}
    attended = Counter[P]()
    for games in nights:
        attended.update({player for game in games for player in game})
        for game in games:
            for player, more in zip(game, earnings(tuple(game.values())), strict=True):
                earned.setdefault(player, []).append(more)
    totals = {player: Earnings.total(parts) for player, parts in earned.items()}
    places: dict[Earnings, int] = {}
    ranked = enumerate(sorted(totals, key=totals.__getitem__, reverse=True), start=1)
    return [
        Placing(places.setdefault(totals[p], number), p, totals[p], len(earned[p]), attended[p])
        for number, p in ranked
    ]
