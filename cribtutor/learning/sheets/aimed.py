"""Problems aimed at one mistake, with a worked example that shows what goes wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from random import Random

from cribtutor.learning.diagnosis.explanations import explain_call, explain_count
from cribtutor.learning.diagnosis.miscalls import miscall, mistotal
from cribtutor.learning.diagnosis.miscounts import KIND_OF, Miscounter
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, Mistake
from cribtutor.learning.questions.drills import hand_for_mistake
from cribtutor.learning.sheets.dealing import HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.learning.sheets.sequences import PlayToScore, played_out
from cribtutor.learning.sheets.worksheets import Sheet
from cribtutor.rules.play import Played
from cribtutor.rules.show import Kind, Show

Aimed = Show | PlayToScore
_EXAMPLE_CANDIDATES = 8
# With the example and its advice, these fill the two sides of a sheet.
_ON_A_SHEET = 12
# One problem in so many only looks like the others, or a pupil would learn the sheet's trick.
_NEAR_MISS_EVERY = 4


@dataclass(frozen=True, slots=True)
class WorkedExample:
    """`advice` speaks to the pupil about these very cards."""

    problem: Aimed
    advice: str


def kinds_for(mistake: Mistake, taught: tuple[Kind, ...]) -> tuple[Kind, ...]:
    """Those that the class has met, and any more that the mistake needs in order to show."""
    needed = (KIND_OF[mistake],) if mistake in KIND_OF else (Kind.FIFTEEN, Kind.PAIR)
    return tuple(k for k in Kind if k in taught or k in needed or mistake in IN_THE_PLAY)


@lru_cache(maxsize=64)
def worked_example(mistake: Mistake, kinds: tuple[Kind, ...]) -> WorkedExample:
    """The plainest of some problems on which the mistake shows. It is always the same."""
    candidates = islice(showing(mistake, kinds, Random(mistake.value)), _EXAMPLE_CANDIDATES)
    problem = min(candidates, key=_clutter)
    if isinstance(problem, PlayToScore):
        return WorkedExample(problem, explain_call(mistake, _miscalled(mistake, problem)))
    wrong = Miscounter(problem.hand, kinds).with_mistakes((mistake,))
    return WorkedExample(problem, explain_count(mistake, problem, wrong))


def aimed_sheet(mistake: Mistake, kinds: tuple[Kind, ...], rng: Random) -> Sheet:
    hands = HandTopic.CRIBS if mistake is Mistake.CRIB_FLUSH else HandTopic.MIXED
    order = Order(
        topic=PlayTopic.PEGGING if mistake in IN_THE_PLAY else hands, count=_ON_A_SHEET, kinds=kinds
    )
    shows, spares = (showing(mistake, kinds, rng, near_miss=near) for near in (False, True))
    numbers = range(1, order.count + 1)
    problems = [next(shows if number % _NEAR_MISS_EVERY else spares) for number in numbers]
    rng.shuffle(problems)
    return Sheet(order, 0, tuple(problems), aim=mistake)


def showing(
    mistake: Mistake, kinds: tuple[Kind, ...], rng: Random, *, near_miss: bool = False
) -> Iterator[Aimed]:
    """Problems on which the mistake changes the answer, or like ones on which it does not."""
    if mistake in IN_THE_PLAY:
        plays = (played_out(rng, one_series=False) for _ in count())
        return (play for play in plays if bool(_miscalled(mistake, play)) != near_miss)
    counters = (
        Miscounter(hand_for_mistake(rng, mistake, near_miss=near_miss), kinds) for _ in count()
    )
    return (each.right for each in counters if each.is_changed_by(mistake) != near_miss)


def _miscalled(mistake: Mistake, problem: PlayToScore) -> tuple[Played, ...]:
    """The cards up to the first that the mistake gets wrong. None, if there is no such card."""

    def is_wrong(played: tuple[Played, ...]) -> bool:
        if mistake is Mistake.POINTS_IN_TOTAL:
            return mistotal(played) != played[-1].total
        return miscall(played, (mistake,)) != played[-1].points

    whole = problem.play.played
    return next(filter(is_wrong, (whole[:end] for end in range(1, len(whole) + 1))), ())


def _clutter(problem: Aimed) -> int:
    if isinstance(problem, PlayToScore):
        return sum(len(entry.reasons) for entry in problem.play.played)
    return len(problem.combinations)
