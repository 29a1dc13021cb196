"""How a lesson or some practice went: what is shown when it ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.scene import STARTER, Counting, Pegging, Pile, Spread
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.show import DEALT
from cribtutor.storage.bookmarks import MOST_STARS

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reporter

_NEARLY = 2 / 3


@dataclass(slots=True)
class FirstTry:
    """The first try at a task. `remark` says what went wrong, and it is `mended` at a second go."""

    task: Task
    right: bool
    remark: str = ""
    mended: bool = False

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The cards that it was about."""
        match self.task.scene.view:
            case Counting(hand):
                return Pile("", hand.held), Pile("", (hand.starter,))
            case Pegging(play, _, pending) if play.series or pending:
                return (Pile("", (*play.series, *filter(None, [pending]))[-DEALT:]),)
            case Pegging(rows=rows) | Spread(rows):
                seen = (pile for row in rows for pile in row if pile.cards and not pile.face_down)
                return tuple(Pile("", pile.cards) for pile in seen if pile.label != STARTER)[-1:]


class Growth(NamedTuple):
    """A skill's mastery now, and `before`, which is None if it was new."""

    skill: Skill
    now: int
    before: int | None


@dataclass(frozen=True, slots=True)
class Recap:
    """Only a lesson has `stars`. The `takeaways` are Markdown."""

    heading: str
    title: str
    words: str
    takeaways: tuple[str, ...]
    growth: tuple[Growth, ...]
    missed: tuple[FirstTry, ...]
    stars: int = 0

    def reporter(self) -> "Reporter":
        from cribtutor.activities.aloud.sittings import RecapReporter

        return RecapReporter(self)


def stars_for(results: Sequence[FirstTry]) -> int:
    """One for finishing, two for mostly right, and three once nothing is left wrong."""
    right = sum(each.right or each.mended for each in results)
    return MOST_STARS if right == len(results) else 2 if right >= _NEARLY * len(results) else 1


def score_of(results: Sequence[FirstTry]) -> str:
    return f"{sum(each.right for each in results)} of {len(results)} right first time."
