"""A seeded knockout. The best seeds get the byes, and meet as late as they can."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate

from cribtutor.rules.tournament.matching import Pair
from cribtutor.rules.tournament.pairings import Pairing


class Vacancy(Enum):
    """Why a place in the bracket has no player."""

    BYE = auto()
    UNDECIDED = auto()


Contender = int | Vacancy


@dataclass(frozen=True, slots=True)
class Tie:
    """Two places in the bracket, and who goes through. It has a `pairing` if it takes a game."""

    contenders: tuple[Contender, Contender]
    through: Contender
    pairing: Pairing | None = None


def bracket(
    seeds: Sequence[int], entered: Iterable[Pairing] = (), gone: Collection[int] = ()
) -> list[list[Tie]]:
    """Each round down to the final. The `seeds` are the players, best first.

    A game that was `entered` counts wherever its two players meet, so a correction that changes a
    winner undoes only that player's later games. Someone who has `gone` gives a walkover.
    """
    games = {pairing.players: pairing for pairing in entered}
    places: list[Contender] = [
        seeds[seed] if seed < len(seeds) else Vacancy.BYE for seed in _lines(len(seeds))
    ]
    rounds = []
    while len(places) > 1:
        facing = list(zip(places[::2], places[1::2], strict=True))
        # A tie has its table before its players, so that no game moves when another is decided.
        tables = accumulate(int(Vacancy.BYE not in two) for two in facing)
        rounds.append([_tie(n, *two, games, gone) for n, two in zip(tables, facing, strict=True)])
        places = [tie.through for tie in rounds[-1]]
    return rounds


def _lines(players: int) -> list[int]:
    """The seed on each line, counted from 0. Each round doubles them, best against worst."""
    lines = [0]
    while len(lines) < players:
        worst = 2 * len(lines) - 1
        lines = [each for seed in lines for each in (seed, worst - seed)]
    return lines


def _tie(
    table: int,
    one: Contender,
    other: Contender,
    games: Mapping[Pair, Pairing],
    gone: Collection[int],
) -> Tie:
    if Vacancy.UNDECIDED in (one, other):
        return Tie((one, other), Vacancy.UNDECIDED)
    if isinstance(one, Vacancy) or isinstance(other, Vacancy):
        return Tie((one, other), other if one is Vacancy.BYE else one)
    game = replace(games.get((one, other), Pairing(table, (one, other))), table=table)
    if game.winner is not None:
        return Tie(game.players, game.winner, game)
    if one in gone or other in gone:
        return Tie(game.players, next((p for p in game.players if p not in gone), Vacancy.BYE))
    return Tie(game.players, Vacancy.UNDECIDED, game)
