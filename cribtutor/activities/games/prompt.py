"""What a game is asking of its players just now."""

from collections.abc import Callable
from dataclasses import dataclass

from cribtutor.activities.scene import Counting, View
from cribtutor.rules.cards import Rank

ENTER = "Enter"


@dataclass(frozen=True, slots=True)
class Option:
    """A button, and the letter (or ENTER) that presses it."""

    label: str
    key: str
    choose: Callable[[], None]


@dataclass(frozen=True, slots=True)
class Prompt:
    """Besides its options, a prompt may take a card, by its rank, or a number."""

    text: str
    why: str
    view: View | None = None
    options: tuple[Option, ...] = ()
    take_card: Callable[[Rank], None] | None = None
    take_number: Callable[[int], None] | None = None

    @property
    def empty_chart(self) -> str:
        if isinstance(self.view, Counting) and self.view.hidden:
            return "The combinations appear here after the count."
        return "Nothing scores."
