"""What lies on the table at a moment of a lesson, and the task that goes with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cribtutor.activities.piles import Rows
from cribtutor.learning.marks import Row
from cribtutor.learning.questions import Question
from cribtutor.rules.cards import Card
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.show import Hand

YOU, PARTNER = 0, 1
NAMES = ("You", "Partner")
_WHOSE = ("Your", "Partner’s")


@dataclass(frozen=True, slots=True)
class Spread:
    """Piles on the felt."""

    rows: Rows = ()


@dataclass(frozen=True, slots=True)
class Counting:
    """A hand above its combination chart."""

    hand: Hand
    label: str
    chart: tuple[Row, ...] = ()
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Pegging:
    """The scratchpad. A `pending` card is down, but its total and points are not yet called."""

    play: Play
    rows: Rows = ()
    pending: Card | None = None
    hide_total: bool = False
    hide_score: bool = False
    names: tuple[str, ...] = NAMES

    @property
    def call(self) -> str:
        """What the last card scored, unless another is already down."""
        known = self.play.played and not (self.pending or self.hide_score)
        return self.play.played[-1].call if known else ""


View = Spread | Counting | Pegging


@dataclass(frozen=True, slots=True)
class Scene:
    ledger: Ledger
    view: View


@dataclass(frozen=True, slots=True)
class Task:
    """One screenful. `after` takes the place of `scene` once the answer is out.

    `news` says what has just happened. `follow` takes the answer and gives the next task of the
    same step, if there is one. A `title` and `text` take the place of the step's own.
    """

    scene: Scene
    question: Question[Any] | None = None
    after: Scene | None = None
    news: str = ""
    follow: Callable[[Any], "Task | None"] | None = None
    title: str = ""
    text: str = ""
    skill: str = ""


def whose(seat: int, thing: str) -> str:
    return f"{_WHOSE[seat]} {thing}"


def hand_label(seat: int, hand: Hand) -> str:
    return whose(seat, "crib" if hand.crib else "hand")


def does(seat: int, verb: str) -> str:
    """ "You peg", but "Partner pegs"."""
    ending = "es" if verb.endswith("ch") else "s"
    return f"{NAMES[seat]} {verb}{'' if seat == YOU else ending}"
