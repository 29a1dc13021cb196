"""The score: two pegs a side, racing to the target. It needs no cards."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.rules.errors import IllegalError

TARGETS = (121, 61)


class Result(StrEnum):
    WIN = "win"
    SKUNK = "skunk"
    DOUBLE_SKUNK = "double-skunk"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ")


SKUNKS = (Result.SKUNK, Result.DOUBLE_SKUNK)
# The highest score on which a loser suffers each result, the worst first.
_SKUNK_LINES = {121: {Result.DOUBLE_SKUNK: 60, Result.SKUNK: 90}, 61: {Result.SKUNK: 30}}


class Pegs(Struct, frozen=True):
    """The front peg is the score; the back peg is the score before it."""

    front: int = 0
    back: int = 0


class Ledger(Struct, frozen=True):
    pegs: tuple[Pegs, ...] = (Pegs(), Pegs())
    target: int = 121

    @classmethod
    def starting(cls, scores: tuple[int, ...], target: int = 121) -> "Ledger":
        if target not in TARGETS:
            raise IllegalError(f"A game is to 121 or 61, not {target}.")
        for score in scores:
            if not 0 <= score < target:
                raise IllegalError(f"A game to {target} cannot start from a score of {score}.")
        return cls(tuple(Pegs(score) for score in scores), target)

    @classmethod
    def finished(cls, scores: Sequence[int]) -> "Ledger":
        """The end of a game that is known only by its scores, which also give its target."""
        best, longest = max(scores), max(TARGETS)
        if best > longest:
            raise IllegalError(f"A game stops at {longest}, so nobody can score {best}.")
        if min(scores) < 0:
            raise IllegalError(f"A score cannot be below 0, as {min(scores)} is.")
        if scores.count(best) > 1:
            raise IllegalError(f"Two sides have {best}, but a game cannot end in a tie.")
        if best not in TARGETS:
            raise IllegalError(f"The highest score is {best}. The winner must have 121, or 61.")
        return cls(tuple(map(Pegs, scores)), best)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(pegs.front for pegs in self.pegs)

    @property
    def winner(self) -> int | None:
        return self.scores.index(self.target) if self.target in self.scores else None

    @property
    def skunk_lines(self) -> dict[Result, int]:
        """Each line lies just after the hole given."""
        return _SKUNK_LINES[self.target]

    def to_go(self, side: int) -> int:
        return self.target - self.scores[side]

    def jumped_since(self, before: "Ledger") -> list[int]:
        """The sides whose back peg has made one jump since then."""
        sides = enumerate(zip(self.pegs, before.pegs, strict=False))
        return [side for side, (now, was) in sides if now.front > now.back == was.front]

    def defeat(self, side: int) -> Result:
        """How badly a side loses if the game ends with it where it is."""
        lines = self.skunk_lines.items()
        return next((result for result, hole in lines if self.scores[side] <= hole), Result.WIN)

    @property
    def result(self) -> Result | None:
        """With three sides, a skunk means that both losers are behind the line."""
        if self.winner is None:
            return None
        losers = [side for side in range(len(self.pegs)) if side != self.winner]
        return self.defeat(max(losers, key=self.scores.__getitem__))

    def peg(self, side: int, points: int) -> "Ledger":
        """Leapfrog a side's back peg, or for a penalty go back. Nothing moves after the win."""
        if points == 0 or self.winner is not None:
            return self
        front, back = self.pegs[side].front, self.pegs[side].back
        score = max(0, min(front + points, self.target))
        moved = Pegs(score, front if points > 0 else min(back, max(0, score - 1)))
        return replace(self, pegs=(*self.pegs[:side], moved, *self.pegs[side + 1 :]))
