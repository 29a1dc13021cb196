"""A night in words: its rounds, games and players as the screen, paper and projector name them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from cribtutor.rules.agreement import folded
from cribtutor.rules.ledger import SKUNKS, Ledger
from cribtutor.rules.tournament.draw import most_rounds
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import DrawnRound, Pairing
from cribtutor.rules.words import against, counted, listed

_LAST_ROUNDS = ("Final", "Semifinals", "Quarterfinals")
# Beside the tables there is less room than in the news.
_MOST_NAMED, _MOST_IN_THE_NEWS = 6, 16


@dataclass(frozen=True)
class Lineup:
    """`names` are by player, and no two are alike. `date` is in words, and `group` a name."""

    night: Night
    names: tuple[str, ...]
    date: str = ""
    group: str = ""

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

    def mention(self, number: int) -> str:
        """Within a sentence: "round 3" or "the semifinals"."""
        title = self.title(number).lower()
        return title if number < len(self.night.rounds) else f"the {title}"

    def place(self, number: int, pairing: Pairing) -> str:
        """To head a sentence: "Round 3, table 1" or "Final"."""
        title = self.title(number)
        return title if self._is_the_final(number) else f"{title}, table {pairing.table}"

    def mention_game(self, number: int, pairing: Pairing) -> str:
        """Within a sentence: "table 1 in round 3" or "the final"."""
        within = self.mention(number)
        return within if self._is_the_final(number) else f"table {pairing.table} in {within}"

    def without_a_game(self, number: int) -> str:
        """Who sits that round out, or goes through it without playing."""
        rounds = self.night.rounds
        if number < len(rounds):
            resting = rounds[number].sitting_out
            return f"Sitting out: {self._some(resting)}" if resting else ""
        ties = self.night.ties[number - len(rounds)]
        through = tuple(t.through for t in ties if not t.pairing and isinstance(t.through, int))
        return f"Through without a game: {self._some(through)}" if through else ""

    def cost_of_sitting_out(self, number: int) -> str:
        """Nothing, if nobody sits that round out."""
        night = self.night
        if number >= len(night.rounds) or not night.rounds[number].sitting_out:
            return ""
        if night.expects_a_catch_up:
            return "Sitting out scores nothing. A catch-up round will be offered at the end."
        return "Sitting out scores nothing."

    def changes_since(self, before: Night) -> str:
        """What the room needs to be told when someone has arrived or left."""
        night = self.night
        if not (before.is_drawn and night.is_drawn):
            return ""
        came = [player for player in night.present if player not in before.present]
        went = [player for player in before.present if player not in night.present]
        games = self.schedule[before.current].pairings if self.schedule[before.current :] else ()
        given_up = [g for g in before.schedule[before.current].to_play if g not in games]
        parted = [player for game in given_up for player in game.players]
        said, told = [f"{self.names[player]} has left." for player in went], set(went)
        for player in (*came, *parted):
            if player not in told:
                said.append(self._next_for(player))
                game = self.schedule[night.current].pairing_of(player)
                told.update(game.players if game else [player])
        if any({*game.players} <= {*night.present} for game in given_up):
            said.append("If play has begun, undo this until the round’s first result is in.")
        if len(night.rounds) != len(before.rounds) and self.shortfall:
            said.append(self.shortfall)
        if moved := [player for player in night.moved_since(before) if player not in came]:
            said.append(f"Score cards have changed for {self.roll_call(moved)}.")
        return " ".join(said)

    def on_the_seeds(self, before: Night) -> str:
        """What to say when a round's result changes after the knockout has been drawn."""
        seeds = self.night.seeds
        was, now = (night.contenders[: len(seeds)] for night in (before, self.night))
        if not (risen := [player for player in now if player not in (*was, *seeds)]):
            return "The knockout keeps its seeds."
        return (
            f"{self._some(risen)} would now qualify for the knockout, which has not changed. "
            "To draw it again, go to the finish and call it off."
        )

    def roll_call(self, players: Collection[int]) -> str:
        """Their names, in order."""
        if {*players} == {*self.night.present}:
            return "everyone"
        return self._some(sorted(players, key=lambda p: folded(self.names[p])), _MOST_IN_THE_NEWS)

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
            return "Check whoever arrives, and uncheck whoever leaves. Their results stay."
        if here < 2:
            return "Check off at least two players."
        tables = counted(here // 2, "table")
        said = [
            f"{tables}. One player sits out each round, and scores nothing."
            if here % 2
            else f"{tables}."
        ]
        if night.wanted > (most := most_rounds(here)):
            said.append(f"Everyone will have met after {counted(most, 'round')}, so it ends then.")
        return " ".join(said)

    @property
    def missing(self) -> str:
        """The games of earlier rounds that have no result."""
        night = self.night
        earlier = enumerate(night.rounds[: night.current])
        late = [self.mention_game(n, pairing) for n, each in earlier for pairing in each.to_play]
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

    def _is_the_final(self, number: int) -> bool:
        return bool(self.night.seeds) and number == len(self.schedule) - 1

    def _next_for(self, player: int) -> str:
        night, name = self.night, self.names[player]
        for number in range(night.current, len(self.schedule)):
            pairing = self.schedule[number].pairing_of(player)
            if pairing and not pairing.scores:
                opponent = self.names[pairing.opponent_of(player)]
                if number == night.current:
                    return f"{name} plays {opponent} now, at table {pairing.table}."
                return f"{name} waits for {self.mention(number)}, and then plays {opponent}."
        if player in self.schedule[night.current].sitting_out:
            return f"{name} sits out {self.mention(night.current)}."
        return f"{name} has no game to play."

    def _some(self, players: Sequence[int], most: int = _MOST_NAMED) -> str:
        names = [self.names[player] for player in players]
        if len(names) > most:
            names[most - 1 :] = [f"{len(names) - most + 1} others"]
        return listed(names)


def is_a_skunk(pairing: Pairing) -> bool:
    return bool(pairing.scores and Ledger.finished(pairing.scores).result in SKUNKS)
