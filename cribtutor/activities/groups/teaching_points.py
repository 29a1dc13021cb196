"""Something to teach next, to whom, and the slides and the sheet for it."""

from dataclasses import dataclass
from random import Random

from cribtutor.activities.groups.overview import Overview, Pupil
from cribtutor.learning.diagnosis.mistakes import WHAT_YOU_DID, Mistake
from cribtutor.learning.sheets.aimed import WorkedExample, aimed_sheet, worked_example
from cribtutor.learning.sheets.dealing import SEEDS, Difficulty
from cribtutor.learning.sheets.examples import example_for
from cribtutor.learning.sheets.order import Order
from cribtutor.learning.sheets.problems import problems
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.show import Kind, Show
from cribtutor.rules.words import counted, listed
from cribtutor.storage.classroom import Program, Showing

_THE_ROUTINE = "counting-routine"


@dataclass(frozen=True, slots=True)
class TeachingPoint:
    """Without a `mistake`, these pupils go wrong in no one way. `kinds` are those to count."""

    mistake: Mistake | None
    pupils: list[Pupil]
    kinds: tuple[Kind, ...]

    @property
    def headline(self) -> str:
        did = WHAT_YOU_DID[self.mistake] if self.mistake else "struggled, with no one cause"
        return f"{counted(len(self.pupils), 'pupil')} {did}"

    @property
    def example(self) -> WorkedExample:
        if self.mistake:
            return worked_example(self.mistake, self.kinds)
        show = example_for(Order(kinds=self.kinds))
        assert isinstance(show, Show)
        order = listed(kind.heading for kind in self.kinds)
        return WorkedExample(show, f"Look for one thing at a time, in this order: {order}.")

    def program(self, rng: Random) -> Program:
        if self.mistake:
            return Program(Showing.MISTAKE, self.mistake, self.kinds, seed=rng.randrange(SEEDS))
        return Program(Showing.LESSON, _THE_ROUTINE)

    def sheet(self, rng: Random) -> Sheet:
        if self.mistake:
            return aimed_sheet(self.mistake, self.kinds, rng)
        order = Order(difficulty=Difficulty.EASY, seed=rng.randrange(SEEDS), kinds=self.kinds)
        return Sheet(order, 0, tuple(problems(order)))


def teaching_points(overview: Overview) -> list[TeachingPoint]:
    """The commonest first."""
    adrift = [pupil for pupil in overview.pupils if pupil.is_adrift]
    points = [
        TeachingPoint(m, [p for p in overview.pupils if m in p.mistakes], overview.kinds_for(m))
        for m in Mistake
    ]
    points.insert(0, TeachingPoint(None, adrift, overview.kinds_taught))
    return sorted((each for each in points if each.pupils), key=lambda each: -len(each.pupils))
