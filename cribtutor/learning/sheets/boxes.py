"""The totals that a teacher marks: one for a hand, and one for each side of a play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property

from cribtutor.learning.counting.overlooking import likely_missed
from cribtutor.learning.diagnosis import slips
from cribtutor.learning.diagnosis.miscalls import miscall
from cribtutor.learning.diagnosis.miscounts import KIND_OF, Miscounter
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake, Mistakes
from cribtutor.learning.schedule.skills import SKILL_OF_KIND, Skill
from cribtutor.learning.sheets.problems import Problem
from cribtutor.learning.sheets.sequences import SEATS, PlayToScore
from cribtutor.rules.cards import in_notation
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.notation import parse_hand, parse_play
from cribtutor.rules.play import Play
from cribtutor.rules.show import BEST_SCORE, Hand, Kind, Show, spoken_total

_HAND, _CRIB, _PLAY = "hand", "crib", "play"


class TotalBox(ABC):
    """`label` is its number on the sheet, and `suspects` the mistakes that could change it."""

    label: str
    cards: str
    suspects: Mistakes

    @abstractmethod
    def answer(self, mistakes: Mistakes = ()) -> int:
        """What is written in it by a pupil who makes these mistakes, and no slip."""

    @abstractmethod
    def skill(self, said: int, held: Mistakes) -> Skill:
        """What this answer tests, in a pupil who holds these mistakes."""

    @abstractmethod
    def _odds_of_slip(self, out_by: int) -> float: ...

    @property
    def name(self) -> str:
        return f"Number {self.label}"

    def meant(self, written: int) -> int:
        return written

    def parts(self, said: int, held: Mistakes) -> dict[str, bool]:
        """The narrower skills that this answer shows, in a pupil who holds these mistakes."""
        return {}

    def share_of_slips(self, out_by: int) -> float:
        return self._odds_of_slip(out_by) / self._all_slips

    @cached_property
    def _all_slips(self) -> float:
        return sum(
            self._odds_of_slip(n - self.answer())
            for n in range(BEST_SCORE + 1)
            if n != self.answer()
        )


class HandBox(TotalBox):
    suspects = IN_THE_SHOW

    def __init__(self, number: int, hand: Hand, kinds: tuple[Kind, ...]) -> None:
        self.label, self.hand, self.cards = str(number), hand, str(hand)
        self._counter = Miscounter(hand, kinds)

    def answer(self, mistakes: Mistakes = ()) -> int:
        return self._counter.total(mistakes)

    def meant(self, written: int) -> int:
        return spoken_total(written, self.answer())

    def skill(self, said: int, held: Mistakes) -> Skill:
        """A mistake or a slip that would spoil any hand is not held against cribs."""
        if len(self._counter.kinds) == 1:
            return SKILL_OF_KIND[self._counter.kinds[0]]
        about_cribs = said in (self.answer(), self.answer((Mistake.CRIB_FLUSH,)))
        return Skill.CRIBS if self.hand.crib and about_cribs else Skill.HANDS

    def parts(self, said: int, held: Mistakes) -> dict[str, bool]:
        """A total that neither a mistake nor something overlooked explains says nothing of them."""
        show, right = self._counter.right, self.answer()
        showing, wrong = self._showing(held), set[Kind]()
        if said != right and said == self.answer(held):
            wrong = {KIND_OF[mistake] for mistake in showing if mistake in KIND_OF}
        elif said < right and not showing:
            missed = likely_missed(show.combinations, right - said)
            if sum(found.points for found in missed) == right - said:
                wrong = {found.kind for found in missed}
        if said != right and not wrong:
            return {}
        tested = wrong | {found.kind for found in show.combinations}
        parts = {SKILL_OF_KIND[kind].value: kind not in wrong for kind in Kind if kind in tested}
        if self.hand.crib and self.skill(said, held) is Skill.HANDS:
            parts[Skill.CRIBS.value] = Mistake.CRIB_FLUSH not in showing
        return parts

    def _showing(self, held: Mistakes) -> list[Mistake]:
        return [mistake for mistake in held if self.answer((mistake,)) != self.answer()]

    def _odds_of_slip(self, out_by: int) -> float:
        return slips.slip_in_total(self._counter.right.combinations, self.answer() + out_by)


class PlayBox(TotalBox):
    suspects = IN_THE_PLAY

    def __init__(self, number: int, play: Play, seat: int) -> None:
        self._number, self.play, self._seat = number, play, seat
        self.label = f"{number}{SEATS[seat][0]}"
        self.cards = in_notation(play.cards)
        self._answers: dict[Mistakes, int] = {}

    @property
    def name(self) -> str:
        return f"Number {self._number}, {SEATS[self._seat].lower()} pegs"

    def answer(self, mistakes: Mistakes = ()) -> int:
        if mistakes not in self._answers:
            played = self.play.played
            own = (played[: n + 1] for n, entry in enumerate(played) if entry.seat == self._seat)
            self._answers[mistakes] = sum(miscall(so_far, mistakes) for so_far in own)
        return self._answers[mistakes]

    def skill(self, said: int, held: Mistakes) -> Skill:
        return Skill.CALLING

    def _odds_of_slip(self, out_by: int) -> float:
        return slips.slip_in_number(out_by)


def written_out(problem: Problem) -> str:
    """As text that `boxes_of` reads, whatever a later release would deal."""
    if isinstance(problem, Show):
        return f"{_CRIB if problem.hand.crib else _HAND} {problem.hand}"
    if isinstance(problem, PlayToScore):
        return " ".join([_PLAY, *(str(move) for _, move in problem.turns)])
    raise IllegalError("A sheet of keeps has no totals to type. Mark it against its key.")


def boxes_of(problems: Iterable[str], kinds: tuple[Kind, ...]) -> Iterator[TotalBox]:
    for number, problem in enumerate(problems, start=1):
        what, _, cards = problem.partition(" ")
        if what == _PLAY:
            play = Play()
            for move in parse_play(cards):
                play = play.apply(move)[0]
            yield from (PlayBox(number, play, seat) for seat in range(len(SEATS)))
        else:
            yield HandBox(number, parse_hand(cards, crib=what == _CRIB), kinds)


def boxes_in(problems: Iterable[str]) -> int:
    """How many, without reading their cards."""
    return sum(len(SEATS) if problem.startswith(_PLAY) else 1 for problem in problems)
