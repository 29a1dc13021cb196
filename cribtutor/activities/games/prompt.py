"""What a game is asking of its players just now."""

from collections.abc import Callable

from msgspec import Struct

from cribtutor.activities.scene import Counting, View
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import GO, Go
from cribtutor.rules.rulebook import Rule
from cribtutor.rules.words import capitalized

ENTER = "Enter"


class Option(Struct, frozen=True):
    """A button, and the letter (or ENTER) that presses it, if it has one."""

    label: str
    key: str
    choose: Callable[[], None]


class Prompt(Struct, frozen=True):
    """Besides its options, a prompt may take a card (with or without its suit), a go or a number.

    `why` holds the rules behind it. With `from_hand`, the card to take is one that lies in the
    `view`, where those `picked` so far stand up. `claims` are points that may be called before the
    next card. With `take_text`, cards can be `typed` in any notation. `tap` takes the place of a
    card of the view. If only some `numbers` are possible, only those are offered.
    """

    text: str
    why: tuple[Rule, ...] = ()
    view: View | None = None
    options: tuple[Option, ...] = ()
    take_card: Callable[[Card], None] | None = None
    take_go: Callable[[], None] | None = None
    take_number: Callable[[int], None] | None = None
    from_hand: bool = False
    picked: Cards = ()
    claims: tuple[Option, ...] = ()
    typed: str = ""
    take_text: Callable[[str], None] | None = None
    tap: Callable[[int], None] | None = None
    numbers: tuple[int, ...] = ()

    def take(self, given: Card | Go | int) -> None:
        """The one way in for a key, a click or any other source."""
        if isinstance(given, Card) and self.take_card:
            self.take_card(given)
        elif given is GO and self.take_go:
            self.take_go()
        elif isinstance(given, int) and self.take_number:
            self.take_number(given)
        else:
            name = given.label if isinstance(given, Card) else capitalized(str(given))
            raise IllegalError(f"{name} was not entered. First: {self.text}")

    @property
    def empty_chart(self) -> str:
        if isinstance(self.view, Counting) and self.view.hidden:
            return "The combinations appear here after the count."
        return "Nothing scores."
