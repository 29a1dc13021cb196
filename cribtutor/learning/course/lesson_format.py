"""The shape of a lesson file. It holds cards and prose, and no answer that the rules give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cribtutor.learning.counting.ways import Way
from cribtutor.rules.agreement import Skunks
from cribtutor.rules.show import BEST_SCORE, Kind

FORMAT = 1
NO_CARDS = "none"
FEWEST_OPTIONS, MOST_OPTIONS, LONGEST_OPTION = 2, 6, 80
FIRST_DEAL, THE_DECK = "first-deal", "the-deck"

Who = Literal["you", "partner"]
Words = Annotated[str, Meta(min_length=1)]
Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Option = Annotated[str, Meta(min_length=1, max_length=LONGEST_OPTION)]
Points = Annotated[int, Meta(ge=0, le=121)]


class Room(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A step as it is taught to a class.

    `text` and `then` take the place of the step's own on the projector. Only the teacher sees what
    to `ask`, what to `expect` and what to `watch` for.
    """

    text: str = ""
    then: str = ""
    ask: str = ""
    expect: str = ""
    watch: str = ""
    skip: bool = False


class Step(
    Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    tag_field="kind",
):
    """An `id` names a step for good, wherever it is moved to and whatever it is called."""

    id: Id | None = None
    title: Words
    text: Words
    then: str = ""
    teaches: tuple[str, ...] = ()
    scores: tuple[int, int] | None = None
    room: Room = Room()


class BesideCards(Step, frozen=True):
    """A step that may show some cards, or a hand."""

    cards: str | None = None
    hand: str | None = None
    crib: bool = False
    who: Who = "you"
    counted: bool = False


class ReadStep(BesideCards, frozen=True, tag="read"):
    """Prose. Without cards of its own, it keeps whatever the step before left on the table."""


class ChoiceStep(BesideCards, frozen=True, kw_only=True, tag="choice"):
    """The author's own question. `right` is the number of one of the `options`, from 1."""

    options: Annotated[tuple[Option, ...], Meta(min_length=FEWEST_OPTIONS, max_length=MOST_OPTIONS)]
    right: int
    hint: str = ""
    why: str = ""


class CountStep(Step, frozen=True, tag="count"):
    hand: str
    crib: bool = False
    who: Who = "you"
    by: Way = Way.SUBTOTALS
    only: tuple[Kind, ...] = ()
    peg: bool = False


class PegStep(Step, frozen=True, tag="peg"):
    """The learner moves their own peg."""

    points: Annotated[int, Meta(ge=1, le=BEST_SCORE)]


class AskStep(Step, frozen=True, tag="ask"):
    """One question about what is on the table. Its topic says which of these keys it uses."""

    about: Words
    hand: str | None = None
    cards: str | None = None
    card: str | None = None
    partner: str | None = None
    given: str = ""
    leader: Who | None = None
    who: Who | None = None
    dealer: Who | None = None
    players: int | None = None
    points: Points | None = None
    claimed: Points | None = None
    called: Points | None = None
    numbers: Annotated[tuple[Points, ...], Meta(max_length=6)] | None = None
    skunks: Skunks | None = None


class ScratchpadStep(Step, frozen=True, tag="scratchpad"):
    """Starts a play with unknown hands: `given` is already down, and `cards` is to be called."""

    given: str = ""
    cards: str = ""
    starter: str | None = None
    leader: Who = "you"


class PlayStep(Step, frozen=True, tag="play"):
    """The next cards and gos of the deal or the scratchpad in progress.

    On any step that has the key, `told` gives the learner the answers instead of asking.
    """

    cards: str
    told: bool = False


class DealStep(Step, frozen=True, tag="deal"):
    dealer: Who
    you: str
    partner: str


class ThrowStep(Step, frozen=True, tag="throw"):
    you: str
    partner: str


class CutStep(Step, frozen=True, tag="cut"):
    starter: str
    told: bool = False


class ShowStep(Step, frozen=True, tag="show"):
    """The next count of the deal in progress."""

    by: Way = Way.TOTAL
    only: tuple[Kind, ...] = ()
    told: bool = False
    peg: bool = False


class KeepStep(Step, frozen=True, tag="keep"):
    """The best throw from six cards: for points or, with `to_win`, to win from this score."""

    cards: str
    dealer: Who
    to_win: bool = False


class CardStep(Step, frozen=True, tag="card"):
    """The best of the `cards` still held, after the play `given`."""

    cards: str
    starter: str
    given: str = ""
    leader: Who = "you"
    to_win: bool = False


class RoundStep(Step, frozen=True, tag="round"):
    """Unscripted deals, with shuffled cards or the learner's own."""


AnyStep = (
    ReadStep
    | ChoiceStep
    | CountStep
    | PegStep
    | AskStep
    | ScratchpadStep
    | PlayStep
    | DealStep
    | ThrowStep
    | CutStep
    | ShowStep
    | KeepStep
    | CardStep
    | RoundStep
)


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`short` is its name where room is tight. The first lesson of a part gives the `part_note`."""

    format: int = FORMAT
    id: Id
    title: Words
    summary: str = ""
    short: str = ""
    part: str = ""
    part_note: str = ""
    takeaways: tuple[Words, ...] = ()
    order: int = 0
    steps: Annotated[tuple[AnyStep, ...], Meta(min_length=1)]

    def place_of(self, step_id: str) -> int:
        """Where the step with this id is, counting from 0."""
        return [step.id for step in self.steps].index(step_id)
