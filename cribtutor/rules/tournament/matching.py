"""As many pairs as can be made of players who may meet, by Edmonds's blossom algorithm.

Pairing greedily can strand two players who have met, when a swap at other tables would seat them.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

Pair = tuple[int, int]
MayMeet = Callable[[int, int], bool]


def most_pairs(
    players: Sequence[int], may_meet: MayMeet, wished: Iterable[Pair] = ()
) -> list[Pair]:
    """A pair that is `wished` for is parted only to seat more players."""
    place = {player: number for number, player in enumerate(players)}
    mates: dict[int, int] = {}
    for one, other in wished:
        if one in place and other in place and may_meet(one, other):
            mates |= {one: other, other: one}
    for player in players:
        if player not in mates:
            _Search(players, may_meet, mates, player).seat_the_root()
    return [(one, mates[one]) for one in players if one in mates and place[one] < place[mates[one]]]


class _Search:
    """A tree of swaps, grown from one player without a partner until it reaches another.

    A ring of odd length (a blossom) can be left from any of its players, so it is treated as one
    player, its `base`.
    """

    def __init__(
        self, players: Sequence[int], may_meet: MayMeet, mates: dict[int, int], root: int
    ) -> None:
        self.may_meet, self.mates, self.root = may_meet, mates, root
        # Those without a partner come first, so that the fewest pairs are parted.
        self.players = sorted(players, key=mates.__contains__)
        self.base = {player: player for player in players}
        self.reached_from: dict[int, int] = {}
        # Those whom the swaps so far could leave free to take a new partner.
        self.freed, self.waiting = {root}, deque([root])

    def seat_the_root(self) -> None:
        while self.waiting:
            player = self.waiting.popleft()
            for other in self.players:
                if self.base[player] == self.base[other] or not self.may_meet(player, other):
                    continue
                if other in self.freed:
                    self._shrink_blossom(player, other)
                elif other not in self.reached_from:
                    self.reached_from[other] = player
                    if other not in self.mates:
                        self._swap_back_from(other)
                        return
                    self._free(self.mates[other])

    def _free(self, player: int) -> None:
        if player not in self.freed:
            self.freed.add(player)
            self.waiting.append(player)

    def _bases_above(self, player: int) -> list[int]:
        bases = [self.base[player]]
        while bases[-1] != self.root:
            bases.append(self.base[self.reached_from[self.mates[bases[-1]]]])
        return bases

    def _shrink_blossom(self, one: int, other: int) -> None:
        above = set(self._bases_above(one))
        base = next(each for each in self._bases_above(other) if each in above)
        ring = set()
        for player, across in ((one, other), (other, one)):
            while self.base[player] != base:
                mate = self.mates[player]
                ring |= {self.base[player], self.base[mate]}
                self.reached_from[player] = across
                player, across = self.reached_from[mate], mate
        for player in self.players:
            if self.base[player] in ring:
                self.base[player] = base
                self._free(player)

    def _swap_back_from(self, player: int | None) -> None:
        while player is not None:
            partner = self.reached_from[player]
            jilted = self.mates.get(partner)
            self.mates |= {player: partner, partner: player}
            player = jilted
