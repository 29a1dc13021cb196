"""What the classroom remembers: the teacher's choices, what was printed, a presentation's place."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from cribtutor.rules.show import ALL_KINDS, Kind

Place = Annotated[int, Meta(ge=0)]
AUDIENCE_TEXT_SIZES = (100, 125, 150)


class Showing(StrEnum):
    """What is presented."""

    PLAN = "plan"
    LESSON = "lesson"
    COUNTS = "counts"
    TEAM_GAME = "team game"
    PLAY = "play"
    DEAL = "deal"
    SAVED_GAME = "saved game"
    MISTAKE = "mistake"


class Program(Struct, frozen=True):
    """All that it takes to make the same slides again.

    `source` is the id of a plan, a mistake or a saved game, a lesson's id or path, a hand code, or
    a play. The teacher's own `hands`, each with whether it is a crib, take the place of a code.
    """

    showing: Showing = Showing.PLAN
    source: str = ""
    kinds: tuple[Kind, ...] = ALL_KINDS
    hands: tuple[tuple[str, bool], ...] = ()
    seed: Place = 0
    seconds: Place = 0
    teams: tuple[str, ...] = ()
    rematches: Place = 0


class Gave(Struct, frozen=True, tag=True):
    """A number given on a slide by so many pupils. None takes the last one back."""

    section: Place
    place: Place
    number: int | None
    pupils: Place = 1


class Swapped(Struct, frozen=True, tag=True):
    section: Place
    place: Place
    card: str


class Switched(Struct, frozen=True, tag=True):
    """From this section on, only these kinds count."""

    section: Place
    kinds: tuple[Kind, ...]


Intervention = Gave | Swapped | Switched


class Whereabouts(Struct, frozen=True):
    """Where a presentation is, and what the teacher has done to it on the way."""

    section: Place = 0
    place: Place = 0
    interventions: tuple[Intervention, ...] = ()


class LeftOff(Struct, frozen=True):
    """`heading` says where it was left, and is blank if nothing is unfinished."""

    heading: str = ""
    program: Program = Program()
    whereabouts: Whereabouts = Whereabouts()
    seconds: Place = 0


class PrintedSheet(Struct, frozen=True):
    """A worksheet with the problems of each version written out, so that it can be marked.

    With `pupils`, it was printed for those people alone.
    """

    title: str
    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1)]
    versions: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1)]
    code: str = ""
    pupils: tuple[str, ...] = ()


class PrintedLately(Struct, frozen=True):
    """The latest first, each with its day."""

    sheets: tuple[tuple[date, PrintedSheet], ...] = ()


class ClassChoices(Struct, frozen=True):
    page: str = ""
    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1)] = ALL_KINDS
    code: str = ""
    own_hands: bool = False
    seconds: Place = 0
    teams: tuple[str, ...] = ("Blue team", "Orange team")
    text_percent: Annotated[int, Meta(ge=AUDIENCE_TEXT_SIZES[0], le=AUDIENCE_TEXT_SIZES[-1])] = 100
    display: str = ""
    plans_taught: frozenset[str] = frozenset()
