"""The draw: nobody meets an opponent twice, and sitting out goes round.

Nothing here is random. The players come in an order, which the caller has shuffled.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.tournament.matching import Pair, most_pairs
from cribtutor.rules.tournament.pairings import DrawnRound, Pairing
from cribtutor.rules.words import counted

MOST_PLAYERS = 1000
# Orders of the players that are tried before a draw is left short of rounds.
_TRIES = 16


def most_rounds(players: int) -> int:
    """By then everyone has met. An odd number takes a round more, as each sits one out."""
    return players if players % 2 else players - 1


def require_drawable(players: int, rounds: int) -> None:
    if players < 2:
        raise IllegalError(f"A draw needs at least 2 players, not {players}.")
    if players > MOST_PLAYERS:
        raise IllegalError(f"A draw takes at most {MOST_PLAYERS} players, not {players}.")
    if rounds < 1:
        raise IllegalError(f"A draw needs at least 1 round, not {rounds}.")
    if rounds > most_rounds(players):
        raise IllegalError(
            f"{players} players can play only {counted(most_rounds(players), 'round')} "
            f"without a repeated opponent, not {rounds}."
        )


def first_draw(players: Sequence[int], rounds: int) -> list[DrawnRound]:
    """The players go round a circle, and each plays the one opposite.

    One is left at the top, who sits out or, with an even number, plays the one outside the circle.
    """
    require_drawable(len(players), rounds)
    size = most_rounds(len(players))
    circle, outside = players[:size], players[size:]

    def pairs(top: int) -> Iterator[Pair]:
        yield from ((player, circle[top]) for player in outside)
        for step in range(1, size // 2 + 1):
            yield circle[(top + step) % size], circle[top - step]

    return [DrawnRound.of(players, pairs(top)) for top in range(rounds)]


def redraw(
    players: Sequence[int], earlier: Sequence[DrawnRound], plans: Sequence[DrawnRound]
) -> list[DrawnRound]:
    """A round for each of the `plans`, and as like it as can be, for those who are here now.

    There are fewer if, after the last of them, every way to seat the players repeats a game.
    """
    best = list(_rounds(players, earlier, plans))
    for order in _other_orders(players):
        if len(best) == len(plans):
            break
        # An early choice can close off a late round, so start again from other pairs.
        best = max(best, list(_rounds(order, earlier, [DrawnRound()] * len(plans))), key=len)
    return best


def reseat(
    players: Sequence[int], earlier: Sequence[DrawnRound], under_way: DrawnRound
) -> DrawnRound:
    """The round being played, for those who are here now.

    The unplayed game of someone who has gone is given up, and those left free may pair off. Until
    the round has begun, other pairs are parted too, but only to seat more players or to spare
    someone a second turn out: their cards may be dealt already.
    """
    here, meetings = set(players), _Meetings(earlier)
    kept = [each for each in under_way.pairings if each.scores or here.issuperset(each.players)]
    free = DrawnRound.of(players, (), kept).sitting_out
    patched = DrawnRound.of(players, most_pairs(free, meetings.are_new), kept)
    if under_way.has_begun:
        return patched
    pairs = _full_house(players, meetings, patched, keep_seats=True)
    return _at_their_tables(players, pairs, patched) if pairs else patched


def catch_up(players: Sequence[int], earlier: Sequence[DrawnRound]) -> DrawnRound:
    """A round only for those who have had fewer games than others. It may have no pairings."""
    meetings = _Meetings(earlier)
    most = max(meetings.games.values(), default=0)
    short = sorted((p for p in players if meetings.games[p] < most), key=meetings.games.__getitem__)
    return DrawnRound.of(short, most_pairs(short, meetings.are_new))


class _Meetings:
    """Who has been drawn against whom, and how many `games` and `rests` each has had."""

    def __init__(self, rounds: Iterable[DrawnRound]) -> None:
        self.games, self.rests, self._met = Counter[int](), Counter[int](), set[Pair]()
        for each in rounds:
            self.add(each)

    def add(self, drawn: DrawnRound) -> None:
        self.rests.update(drawn.sitting_out)
        for one, other in (pairing.players for pairing in drawn.pairings):
            self.games.update((one, other))
            self._met |= {(one, other), (other, one)}

    def are_new(self, one: int, other: int) -> bool:
        return (one, other) not in self._met


def _rounds(
    players: Sequence[int], earlier: Sequence[DrawnRound], plans: Sequence[DrawnRound]
) -> Iterator[DrawnRound]:
    meetings = _Meetings(earlier)
    for plan in plans:
        pairs = _full_house(players, meetings, plan)
        if not pairs:
            return
        drawn = _at_their_tables(players, pairs, plan)
        meetings.add(drawn)
        yield drawn


def _full_house(
    players: Sequence[int], meetings: _Meetings, plan: DrawnRound, *, keep_seats: bool = False
) -> list[Pair]:
    """Pairs for all but an odd one, or none.

    If it can be, the odd one has sat out least. Of those, it is whoever has had most games or,
    with `keep_seats`, whoever has no table anyway.
    """
    tables = len(players) // 2
    pairs = most_pairs(players, meetings.are_new, (pairing.players for pairing in plan.pairings))
    if len(pairs) < tables:
        return []
    if len(players) % 2 == 0:
        return pairs
    seated = {player for pair in pairs for player in pair}
    in_turn = sorted(
        players,
        key=lambda p: (
            meetings.rests[p],
            keep_seats and p in seated,
            -meetings.games[p],
            p in seated,
        ),
    )
    without = ([player for player in players if player != resting] for resting in in_turn)
    tries = (most_pairs(others, meetings.are_new, pairs) for others in without)
    return next(each for each in tries if len(each) == tables)


def _at_their_tables(players: Sequence[int], pairs: list[Pair], plan: DrawnRound) -> DrawnRound:
    planned: dict[frozenset[int], Pairing] = {frozenset(p.players): p for p in plan.pairings}
    kept = [planned[frozenset(pair)] for pair in pairs if frozenset(pair) in planned]
    return DrawnRound.of(players, (p for p in pairs if frozenset(p) not in planned), kept)


def _other_orders(players: Sequence[int]) -> Iterator[Sequence[int]]:
    """Each is the last one cut a little deeper, and dealt into two piles."""
    order = list(players)
    for depth in range(_TRIES):
        cut = depth % max(1, len(order))
        order = order[cut:] + order[:cut]
        order = order[1::2] + order[::2]
        yield order
