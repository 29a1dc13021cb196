"""A few minutes on one mistake: the lesson's own step, and then cards on which it shows."""

from itertools import islice
from random import Random

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.lesson_slides import sections_by_step
from cribtutor.activities.classroom.plays import PlaySection
from cribtutor.activities.classroom.slides import Section
from cribtutor.learning.course.lesson_files import step_teaching
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, Mistake
from cribtutor.learning.sheets.aimed import Aimed, showing, worked_example
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import Kind, Show
from cribtutor.rules.words import capitalized, quoted

_MORE_HANDS, _MORE_PLAYS = 4, 1


def reteaching(name: str, kinds: tuple[Kind, ...], rng: Random) -> tuple[str, list[Section]]:
    """With a title. It is given no names or marks, so it can show none."""
    if name not in list(Mistake):
        raise IllegalError(f"There is no mistake called {quoted(name)}.")
    mistake = Mistake(name)
    lesson, step = step_teaching(mistake)
    more = islice(
        showing(mistake, kinds, rng), _MORE_PLAYS if mistake in IN_THE_PLAY else _MORE_HANDS
    )
    return capitalized(mistake.about), [
        *sections_by_step(lesson)[step],
        _section(worked_example(mistake, kinds).problem, kinds, "Together"),
        *(_section(each, kinds, f"Your turn: {number}") for number, each in enumerate(more, 1)),
    ]


def _section(problem: Aimed, kinds: tuple[Kind, ...], title: str) -> Section:
    if isinstance(problem, Show):
        return HandSection(problem.hand, kinds, title)
    return PlaySection(tuple(move for _, move in problem.turns), kinds, title)
