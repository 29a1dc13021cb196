"""One meeting of a club or a class: who is here, the rounds and their results, and a knockout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import TARGETS, Ledger
from cribtutor.rules.tournament import draw
from cribtutor.rules.tournament.knockout import Tie, Vacancy, bracket
from cribtutor.rules.tournament.pairings import DrawnRound, Pairing
from cribtutor.rules.tournament.standings import Placing, standings

USUAL_ROUNDS, MOST_ROUNDS = 9, 30


@dataclass(frozen=True, slots=True)
class Night:
    """A frozen state, in which a player is a number and rounds are counted from 0.

    Those `present` are in the order of the draw, which also parts players who finish level. There
    are fewer `rounds` than `wanted` if more would repeat a game. `seeds` are the players of the
    knockout, best first, and `knockout_games` all that has been entered for it.
    """

    present: tuple[int, ...] = ()
    wanted: int = USUAL_ROUNDS
    target: int = TARGETS[0]
    rounds: tuple[DrawnRound, ...] = ()
    seeds: tuple[int, ...] = ()
    knockout_games: tuple[Pairing, ...] = ()

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise IllegalError(f"A game is to 121 or 61, not {self.target}.")
        if not 1 <= self.wanted <= MOST_ROUNDS:
            raise IllegalError(f"A night has from 1 to {MOST_ROUNDS} rounds, not {self.wanted}.")
        if len(self.present) > draw.MOST_PLAYERS:
            raise IllegalError(f"A night takes at most {draw.MOST_PLAYERS} players.")
        if len(self.seeds) == 1 or any(len(set(p)) < len(p) for p in (self.present, self.seeds)):
            raise IllegalError("A game needs two different players.")

    @property
    def is_drawn(self) -> bool:
        return bool(self.rounds or self.seeds)

    @property
    def players(self) -> list[int]:
        """Those who are here, and then those who have gone but have a game."""
        paired = (p for each in self.rounds for pairing in each.pairings for p in pairing.players)
        return list(dict.fromkeys((*self.present, *paired, *self.seeds)))

    @property
    def ties(self) -> list[list[Tie]]:
        return bracket(self.seeds, self.knockout_games, set(self.seeds) - set(self.present))

    @property
    def schedule(self) -> list[DrawnRound]:
        """The rounds, and after them those of the knockout, with the games that are known."""
        knockout = (tuple(tie.pairing for tie in ties if tie.pairing) for ties in self.ties)
        return [*self.rounds, *map(DrawnRound, knockout)]

    @property
    def current(self) -> int:
        """The round being played, or the last. A result that is late holds nothing up."""
        schedule = self.schedule
        if self.seeds:
            start = len(self.rounds)
        else:
            start = max((n for n, each in enumerate(schedule) if each.played), default=0)
        waiting = (n for n in range(start, len(schedule)) if schedule[n].to_play)
        return next(waiting, len(schedule) - 1)

    @property
    def is_over(self) -> bool:
        return self.is_drawn and not self.schedule[self.current].to_play

    @property
    def champion(self) -> int | None:
        """The winner of the knockout."""
        through = self.ties[-1][0].through if self.seeds else Vacancy.UNDECIDED
        return None if isinstance(through, Vacancy) else through

    @property
    def results(self) -> list[dict[int, int]]:
        """Each player's score in each game that counts in the standings, as no knockout does."""
        games = (pairing for each in self.rounds for pairing in each.pairings)
        return [dict(zip(g.players, g.scores, strict=True)) for g in games if g.scores]

    @property
    def standings(self) -> list[Placing[int]]:
        return standings(self.results, self.players)

    @property
    def contenders(self) -> list[int]:
        """Those who are still here, best first."""
        return [each.player for each in self.standings if each.player in self.present]

    @property
    def catch_up(self) -> DrawnRound | None:
        """A further round for those who are a game short, once the others are over."""
        return self._catch_up_to_come if self.is_over else None

    @property
    def expects_a_catch_up(self) -> bool:
        """Whether there will be one to offer, if the rounds are played as they are drawn."""
        return self._catch_up_to_come is not None

    def moved_since(self, before: "Night") -> list[int]:
        """Those here whose table or opponent is not what it was, in any round."""

        def seats(night: Night, player: int) -> list[tuple[int, int] | None]:
            games = (each.pairing_of(player) for each in night.rounds)
            return [(game.table, game.opponent_of(player)) if game else None for game in games]

        if self.seeds or not before.rounds:
            return []
        return [p for p in self.present if seats(self, p) != seats(before, p)]

    def require_result(self, scores: Sequence[int]) -> None:
        if max(scores) != self.target:
            raise IllegalError(f"The winner must have {self.target}, not {max(scores)}.")
        Ledger.finished(scores)

    def drawn(self, order: Sequence[int]) -> "Night":
        """`order` is those present, shuffled."""
        rounds = draw.first_draw(order, min(self.wanted, draw.most_rounds(len(order))))
        return replace(self, present=tuple(order), rounds=tuple(rounds))

    def attended_by(self, present: Sequence[int]) -> "Night":
        """After arrivals and departures. A round that has begun keeps every game that it can."""
        night = replace(self, present=tuple(present))
        if self.seeds or not self.rounds:
            return night
        now = self.current
        earlier, under_way = self.rounds[:now], self.rounds[now]
        # A finished round takes no newcomer, and a catch-up round only those whom it was for.
        if not self.is_over:
            idle = {p for p in self.present if not under_way.pairing_of(p)}
            excused = idle - set(under_way.sitting_out)
            under_way = draw.reseat([p for p in present if p not in excused], earlier, under_way)
        return night._going_on_from((*earlier, under_way))

    def lasting(self, wanted: int) -> "Night":
        """With more rounds or fewer. One that has a result is never dropped."""
        night = replace(self, wanted=wanted)
        if not self.is_drawn:
            return night
        if self.seeds:
            raise IllegalError("The knockout has begun, so the rounds cannot change.")
        if wanted < len(self._begun):
            raise IllegalError(f"Round {len(self._begun)} has a result, so it must stay.")
        return night._going_on_from(self.rounds[:wanted])

    def with_catch_up(self) -> "Night":
        if not (extra := self.catch_up):
            raise IllegalError("No two players who are a game short have yet to meet.")
        return replace(self, wanted=len(self.rounds) + 1, rounds=(*self.rounds, extra))

    def with_knockout(self, size: int) -> "Night":
        """For the best of those who are still here. Rounds that have not begun are dropped."""
        here = self.contenders
        if not 2 <= size <= len(here):
            raise IllegalError(f"A knockout needs from 2 players to the {len(here)} who are here.")
        return replace(self, rounds=self._begun, seeds=tuple(here[:size]), knockout_games=())

    def without_knockout(self) -> "Night":
        night = replace(self, seeds=(), knockout_games=())
        return night._going_on_from(self.rounds)

    def with_pairing(self, number: int, pairing: Pairing) -> "Night":
        """With a game of that round as it now stands: entered, corrected or cleared."""
        if pairing.scores:
            self.require_result(pairing.scores)
        games = self.schedule[number].pairings
        if pairing.players not in (each.players for each in games):
            raise IllegalError("Those two players are no longer drawn together.")
        if number >= len(self.rounds):
            others = (each for each in self.knockout_games if each.players != pairing.players)
            return replace(self, knockout_games=(*others, pairing))
        games = tuple(pairing if each.players == pairing.players else each for each in games)
        changed = replace(self.rounds[number], pairings=games)
        return replace(self, rounds=(*self.rounds[:number], changed, *self.rounds[number + 1 :]))

    @property
    def _catch_up_to_come(self) -> DrawnRound | None:
        if self.seeds or len(self.rounds) == MOST_ROUNDS:
            return None
        extra = draw.catch_up(self.present, self.rounds)
        return extra if extra.pairings else None

    @property
    def _begun(self) -> tuple[DrawnRound, ...]:
        """Up to the last round with a result."""
        last = max((n for n, each in enumerate(self.rounds, start=1) if each.played), default=0)
        return self.rounds[:last]

    def _going_on_from(self, kept: tuple[DrawnRound, ...]) -> "Night":
        kept = tuple(each for each in kept if each.pairings)
        plans = [*self.rounds, *[DrawnRound()] * self.wanted][len(kept) : self.wanted]
        return replace(self, rounds=(*kept, *draw.redraw(self.present, kept, plans)))
