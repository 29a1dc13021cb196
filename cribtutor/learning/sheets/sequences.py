"""Plays for a pupil to score card by card."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from cribtutor.learning.questions.random_cards import close_hands, random_moves
from cribtutor.learning.sheets.dealing import Difficulty
from cribtutor.learning.sheets.variety import BATCH, Batch
from cribtutor.rules.play import IN_THE_SHOW_TOO, Move, Play
from cribtutor.rules.show import Kind

SEATS = ("Pone", "Dealer")

_CANDIDATES = 5


@dataclass(frozen=True, slots=True)
class PlayToScore:
    """Each move with its seat, gos included, and the play that they make."""

    turns: tuple[tuple[int, Move], ...]
    play: Play

    @property
    def kinds(self) -> set[Kind]:
        reasons = (reason for entry in self.play.played for reason in entry.reasons)
        return {IN_THE_SHOW_TOO[r.kind] for r in reasons if r.kind in IN_THE_SHOW_TOO}


def deal_plays(
    rng: Random, difficulty: Difficulty, kinds: tuple[Kind, ...]
) -> Iterator[PlayToScore]:
    """One batch. An easy play is a single series. Nothing that is switched off comes up."""
    allowed = set(kinds) & set(IN_THE_SHOW_TOO.values())
    plays = (played_out(rng, one_series=difficulty is Difficulty.EASY) for _ in count())
    fitting = (each for each in plays if each.kinds <= allowed and (each.kinds or not allowed))
    batch = Batch[PlayToScore](
        rng, difficulty.band, lambda each: sum(each.play.points), lambda each: each.play.points
    )
    return (batch.pick(fitting, _CANDIDATES) for _ in range(BATCH))


def played_out(rng: Random, *, one_series: bool) -> PlayToScore:
    turns = []
    for play, move, after in random_moves(rng, Play(hands=close_hands(rng, (5, 7, 13)))):
        turns.append((play.turn, move))
        if one_series and after.resets:
            break
    return PlayToScore(tuple(turns), after)
