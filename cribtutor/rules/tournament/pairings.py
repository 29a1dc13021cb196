"""Who plays whom in a round, and at which table."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import count

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.tournament.matching import Pair

# A season has thousands of games, and few different results.
_finished = cache(Ledger.finished)


@dataclass(frozen=True, slots=True)
class Pairing:
    """One game. Its `scores` are in the order of its players, and None until it is played.

    `game` is the id of a saved game, if the result is to come from one.
    """

    table: int
    players: Pair
    scores: tuple[int, int] | None = None
    game: str = ""

    def __post_init__(self) -> None:
        if self.players[0] == self.players[1]:
            raise IllegalError("A game needs two different players.")
        if self.scores:
            _finished(self.scores)

    @property
    def winner(self) -> int | None:
        return self.players[self.scores.index(max(self.scores))] if self.scores else None

    def scores_from(self, player: int) -> tuple[int, int] | None:
        """That player's first."""
        return self.scores[::-1] if self.scores and player == self.players[1] else self.scores

    def opponent_of(self, player: int) -> int:
        return self.players[1 - self.players.index(player)]


@dataclass(frozen=True, slots=True)
class DrawnRound:
    """The pairings are in the order of their tables."""

    pairings: tuple[Pairing, ...] = ()
    sitting_out: tuple[int, ...] = ()

    @classmethod
    def of(
        cls, players: Iterable[int], pairs: Iterable[Pair], kept: Iterable[Pairing] = ()
    ) -> "DrawnRound":
        """New pairs take the lowest tables that are free. Any other player sits out."""
        pairings = list(kept)
        taken = {pairing.table for pairing in pairings}
        pairings += map(Pairing, (table for table in count(1) if table not in taken), pairs)
        seated = {player for pairing in pairings for player in pairing.players}
        return cls(
            tuple(sorted(pairings, key=lambda pairing: pairing.table)),
            tuple(player for player in players if player not in seated),
        )

    @property
    def played(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.scores]

    @property
    def to_play(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if not pairing.scores]

    @property
    def has_begun(self) -> bool:
        """As far as can be known: a game has a result, or is being scored."""
        return any(pairing.scores or pairing.game for pairing in self.pairings)

    def pairing_of(self, player: int) -> Pairing | None:
        return next((pairing for pairing in self.pairings if player in pairing.players), None)
