"""Plays for a pupil to score card by card."""

from dataclasses import dataclass
from itertools import count, islice
from random import Random

from cribtutor.learning.dealing import Difficulty
from cribtutor.rules.cards import DECK
from cribtutor.rules.play import GO, Move, PegKind, Play
from cribtutor.rules.show import Kind

SEATS = ("Pone", "Dealer")

_CANDIDATES = 5
_STAGED = {PegKind.FIFTEEN: Kind.FIFTEEN, PegKind.PAIR: Kind.PAIR, PegKind.RUN: Kind.RUN}


@dataclass(frozen=True, slots=True)
class Pegging:
    """Each move with its seat, gos included, and the play that they make."""

    turns: tuple[tuple[int, Move], ...]
    play: Play

    @property
    def kinds(self) -> set[Kind]:
        reasons = (reason for entry in self.play.played for reason in entry.reasons)
        return {_STAGED[reason.kind] for reason in reasons if reason.kind in _STAGED}


def deal_pegging(rng: Random, difficulty: Difficulty, kinds: tuple[Kind, ...]) -> Pegging:
    """An easy one is a single series. Nothing that is switched off comes up."""
    allowed = set(kinds) & set(_STAGED.values())
    plays = (_played_out(rng, one_series=difficulty is Difficulty.EASY) for _ in count())
    fitting = (each for each in plays if each.kinds <= allowed and (each.kinds or not allowed))
    by_points = sorted(islice(fitting, _CANDIDATES), key=lambda each: sum(each.play.points))
    return by_points[list(Difficulty).index(difficulty) * (_CANDIDATES // 2)]


def _played_out(rng: Random, *, one_series: bool) -> Pegging:
    # Ranks that lie close together make pairs and runs.
    low, width = rng.randint(1, 9), rng.choice((5, 7, 13))
    cards = rng.sample([card for card in DECK if (card.rank - low) % 13 < width], 8)
    play = Play(hands=(tuple(cards[:4]), tuple(cards[4:])))
    turns: list[tuple[int, Move]] = []
    while not (play.finished or (one_series and play.resets)):
        move: Move = rng.choice(play.playable) if play.playable else GO
        turns.append((play.turn, move))
        play = play.apply(move)[0]
    return Pegging(tuple(turns), play)
