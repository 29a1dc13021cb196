"""A night in words: its rounds, games and players as the screen, paper and projector name them."""

from dataclasses import dataclass
from functools import cached_property

from cribtutor.rules.ledger import SKUNKS, Ledger
from cribtutor.rules.tournament.draw import most_rounds
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import DrawnRound, Pairing
from cribtutor.rules.words import against, counted, listed

_LAST_ROUNDS = ("Final", "Semifinals", "Quarterfinals")
_MOST_NAMED = 6


@dataclass(frozen=True)
class Lineup:
    """`names` are by player, and no two are alike. `date` is the day in words."""

    night: Night
    names: tuple[str, ...]
    date: str = ""

    @cached_property
    def schedule(self) -> list[DrawnRound]:
        return self.night.schedule

    def title(self, number: int) -> str:
        """Such as "Round 3" or "Semifinals"."""
        if number < len(self.night.rounds):
            return f"Round {number + 1}"
        after = len(self.schedule) - number - 1
        return _LAST_ROUNDS[after] if after < len(_LAST_ROUNDS) else f"Last {2 ** (after + 1)}"

    def heading(self, number: int) -> str:
        rounds = len(self.night.rounds)
        return f"Round {number + 1} of {rounds}" if number < rounds else self.title(number)

    def sides(self, pairing: Pairing) -> tuple[str, ...]:
        return tuple(self.names[player] for player in pairing.players)

    def game(self, pairing: Pairing) -> str:
        """Such as "Ann v Bob" or, once it is played, "Ann beat Bob 121–97"."""
        if pairing.winner is None or pairing.scores is None:
            return against(self.sides(pairing))
        winner, loser = self.names[pairing.winner], self.names[pairing.opponent_of(pairing.winner)]
        verb = "skunked" if is_a_skunk(pairing) else "beat"
        return f"{winner} {verb} {loser} {max(pairing.scores)}–{min(pairing.scores)}"

    def place(self, number: int, pairing: Pairing) -> str:
        return f"{self.title(number)}, table {pairing.table}"

    def without_a_game(self, number: int) -> str:
        """Who sits that round out, or goes through it without playing."""
        rounds = self.night.rounds
        if number < len(rounds):
            resting = rounds[number].sitting_out
            return f"Sitting out: {self._some(resting)}" if resting else ""
        ties = self.night.ties[number - len(rounds)]
        through = tuple(t.through for t in ties if not t.pairing and isinstance(t.through, int))
        return f"Through without a game: {self._some(through)}" if through else ""

    def changes_since(self, before: Night) -> str:
        """What the room needs to be told when someone has arrived or left."""
        night = self.night
        if not (before.is_drawn and night.is_drawn):
            return ""
        came = [player for player in night.present if player not in before.present]
        went = [player for player in before.present if player not in night.present]
        given_up = before.schedule[before.current].to_play
        left_alone = (g.opponent_of(p) for g in given_up for p in g.players if p in went)
        said = [f"{self.names[player]} has left." for player in went]
        said += [self._next_for(p) for p in (*came, *left_alone) if p in night.present]
        if night.rounds[before.current + 1 :] != before.rounds[before.current + 1 :]:
            said.append(self.shortfall or "Some tables in later rounds have changed.")
        return " ".join(said)

    @property
    def shortfall(self) -> str:
        """Why there are fewer rounds than were asked for, if there are."""
        night = self.night
        if night.seeds or len(night.rounds) in (0, night.wanted):
            return ""
        if len(night.present) < 2:
            return "Too few are here for another round."
        ends = f"It ends after {counted(len(night.rounds), 'round')}, not {night.wanted}"
        return f"{ends}, as another would repeat a game."

    @property
    def forecast(self) -> str:
        """What the draw will be like for those who are checked off."""
        night, here = self.night, len(self.night.present)
        if night.is_drawn:
            return "Check whoever arrives, and uncheck whoever leaves. Games already played stay."
        if here < 2:
            return "Check off at least two players."
        tables = counted(here // 2, "table")
        said = [f"{tables}, and one player sits out each round." if here % 2 else f"{tables}."]
        if night.wanted > (most := most_rounds(here)):
            said.append(f"Everyone will have met after {counted(most, 'round')}, so it ends then.")
        return " ".join(said)

    @property
    def missing(self) -> str:
        """The games of earlier rounds that have no result."""
        night = self.night
        earlier = enumerate(night.rounds[: night.current])
        late = [self.place(n, pairing).lower() for n, each in earlier for pairing in each.to_play]
        if not late:
            return ""
        more = f", or for {len(late) - 1} more" if late[1:] else ""
        return f"There is no result yet for {late[0]}{more}."

    @property
    def outcome(self) -> str:
        """Who won, or how far it has got."""
        night = self.night
        if not night.is_drawn:
            return "Not drawn yet"
        if night.champion is not None:
            return f"{self.names[night.champion]} won the knockout"
        if not night.is_over:
            return f"Not finished: {self.heading(night.current).lower()}"
        first = tuple(each.player for each in night.standings if each.place == 1)
        if len(first) > 2:
            return f"{len(first)} players tied for first"
        return f"{self._some(first)} {'tied for first' if first[1:] else 'finished first'}"

    def _next_for(self, player: int) -> str:
        night, name = self.night, self.names[player]
        for number in range(night.current, len(self.schedule)):
            pairing = self.schedule[number].pairing_of(player)
            if pairing and not pairing.scores:
                opponent = self.names[pairing.opponent_of(player)]
                if number == night.current:
                    return f"{name} plays {opponent} now, at table {pairing.table}."
                return f"{name} waits for {self.title(number).lower()}, and then plays {opponent}."
        return f"{name} has no game to play."

    def _some(self, players: tuple[int, ...]) -> str:
        names = [self.names[player] for player in players]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
        return listed(names)


def is_a_skunk(pairing: Pairing) -> bool:
    return bool(pairing.scores and Ledger.finished(pairing.scores).result in SKUNKS)
