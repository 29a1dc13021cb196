"""What the class sees after each press, and what only the teacher sees."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from cribtutor.activities.scene import View
from cribtutor.rules.cards import Cards
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import Kind


@dataclass(frozen=True, slots=True)
class Tally:
    """Totals held up by a class, each with how many pupils chose it."""

    votes: tuple[tuple[int, int], ...]
    right: int | None = None


@dataclass(frozen=True, slots=True)
class Ballot:
    """A slide's question as a class can vote on it: by a number, or for one of the `options`.

    Options are numbered from 1, and `right` has the numbers that are right.
    """

    right: tuple[int, ...]
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slide:
    """While `lifting`, the last row of the chart has its cards raised and its sum written out.

    `words` is Markdown only where `markdown` says so. Only the teacher sees `say`, `answer` and
    `watch`. With `board`, the slide is about the board, whether or not a peg has moved.
    """

    title: str
    view: View | Tally | None
    ledger: Ledger
    names: tuple[str, ...]
    words: str = ""
    markdown: bool = False
    count: int | None = None
    lifting: bool = False
    seconds: int = 0
    say: str = ""
    answer: str = ""
    watch: str = ""
    ballot: Ballot | None = None
    board: bool = False


class Section(ABC):
    """Some slides about one set of cards."""

    @property
    def cards(self) -> Cards:
        """Those that the teacher can swap."""
        return ()

    @cached_property
    def slides(self) -> tuple[Slide, ...]:
        return tuple(self.build())

    @abstractmethod
    def build(self) -> list[Slide]: ...

    def with_cards(self, cards: Cards) -> "Section":
        raise IllegalError("These cards cannot be swapped.")

    def with_kinds(self, kinds: tuple[Kind, ...]) -> "Section":
        return self

    def number_wanted(self, place: int) -> str:
        """What a number typed on this slide would mean, if anything."""
        return ""

    def with_number(self, place: int, number: int | None) -> tuple["Section", int]:
        """The section with a number given, or with None taken back, and the slide to show."""
        return self, place


@dataclass(frozen=True)
class Fixed(Section):
    ready: tuple[Slide, ...]

    def build(self) -> list[Slide]:
        return list(self.ready)
