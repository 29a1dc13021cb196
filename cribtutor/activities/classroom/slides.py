"""What the class sees after each press, and what only the teacher sees."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cribtutor.activities.scene import View
from cribtutor.rules.cards import Cards
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import Kind, Places


@dataclass(frozen=True, slots=True)
class Ballot:
    """A slide's question as a class can vote on it: by a number, or for one of the `options`.

    Options are numbered from 1, and `right` has the numbers that are right.
    """

    right: tuple[int, ...]
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Tally:
    """Answers held up by a class, each with how many pupils chose it."""

    votes: tuple[tuple[int, int], ...]
    right: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Lane:
    """A team's score, how much of it came from the last hand, and why."""

    team: str
    score: int
    gained: int = 0
    remark: str = ""


@dataclass(frozen=True, slots=True)
class TeamRace:
    lanes: tuple[Lane, ...]


@dataclass(frozen=True, slots=True)
class Notice:
    """Rows of text under headings. `names` are the columns that hold names, and not figures."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    names: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class BracketLine:
    """One of the two places in a tie of a knockout."""

    name: str
    seed: str = ""
    score: str = ""
    through: bool = False


@dataclass(frozen=True, slots=True)
class Bracket:
    """Some rounds of a knockout. Each has half the ties of the one before."""

    titles: tuple[str, ...]
    rounds: tuple[tuple[tuple[BracketLine, ...], ...], ...]


# What a slide can show, beside its words.
Sight = View | TeamRace | Notice | Bracket


@dataclass(frozen=True, slots=True)
class Slide:
    """One screenful for the class. Only the teacher sees `say`, `answer` and `watch`.

    `words` is Markdown only where `markdown` says so. While a hand is counted for some `kinds`,
    `count` is the points so far, and `lifting` raises the cards of the chart's last row. Outside a
    count, cards can be `lifted` too. The whole `board` shows if asked for on a slide without cards,
    and a stretch of it when a peg jumps from where it was `before`. The class chooses among the
    `numbered` cards.
    """

    title: str
    view: Sight | None = None
    ledger: Ledger = field(default_factory=Ledger)
    names: tuple[str, ...] = ()
    words: str = ""
    markdown: bool = False
    kinds: tuple[Kind, ...] = ()
    count: int | None = None
    lifting: bool = False
    lifted: Places = ()
    board: bool = False
    before: Ledger | None = None
    numbered: Cards = ()
    ballot: Ballot | None = None
    tally: Tally | None = None
    celebrating: bool = False
    seconds: int = 0
    say: str = ""
    answer: str = ""
    watch: str = ""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What the teacher may enter on a slide, with a label for each likely number.

    Where it is `tallied`, several pupils can give the same one, and `so_far` says how many have
    answered without saying what. Nothing has to be entered.
    """

    words: str
    labels: Mapping[int, str]
    tallied: bool = False
    so_far: str = ""

    @property
    def takes_one_key(self) -> bool:
        return not self.tallied and 0 < max(self.labels, default=0) < 10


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

    def wanted(self, place: int) -> Wanted | None:
        """What a number would decide on this slide. A vote decides nothing, so is not one."""
        return None

    def with_number(self, place: int, number: int | None) -> tuple["Section", int]:
        """The section with a number given, or with None taken back, and the slide to show."""
        return self, place


@dataclass(frozen=True)
class Fixed(Section):
    ready: tuple[Slide, ...]

    def build(self) -> list[Slide]:
        return list(self.ready)
