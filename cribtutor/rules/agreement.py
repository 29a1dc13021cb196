"""What is agreed before a game: who plays, and by which rules."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.words import quoted

MAX_NAME = 60


class Skunks(StrEnum):
    ON = "on"
    CLUB = "club"
    OFF = "off"


def sides_for(players: int) -> int:
    """Four players are two partnerships."""
    if players not in (2, 3, 4):
        raise IllegalError(f"Cribbage is for two, three or four players, not {players}.")
    return 3 if players == 3 else 2


def side_names(names: Sequence[str]) -> tuple[str, ...]:
    sides = sides_for(len(names))
    return tuple(" & ".join(names[side::sides]) for side in range(sides))


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def folded(name: str) -> str:
    """The same for every way of typing one name."""
    return tidy_name(name).casefold()


def stand_in(seat: int) -> str:
    """What a player is called who has given no name."""
    return f"Player {seat + 1}"


def require_name(name: str) -> None:
    if not name:
        raise IllegalError("A name cannot be blank.")
    if len(name) > MAX_NAME:
        raise IllegalError(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise IllegalError(f"The name {quoted(name)} holds a character that cannot be shown.")


class Agreement(Struct, frozen=True):
    """Names go clockwise. `match` is the game points to reach, or 0 for single games.

    `start` and `standing` (game points won before this game) are by side; empty means none.
    With a `computer`, the level at which it has the second seat, the cards come from `shuffle`.
    `tournament` rules take the place of those on overcounts and skunks.
    """

    names: tuple[str, ...] = (stand_in(0), stand_in(1))
    dealer: int = 0
    target: int = 121
    start: tuple[int, ...] = ()
    muggins: bool = False
    overcount_penalty: bool = False
    skunks: Skunks = Skunks.ON
    loser_deals: bool = True
    match: int = 0
    standing: tuple[int, ...] = ()
    computer: str = ""
    shuffle: str = ""
    muggins_in_the_play: bool = True
    tournament: bool = False

    def __post_init__(self) -> None:
        for seat, name in enumerate(self.names):
            require_name(name)
            if self.seat_of(name) != seat:
                raise IllegalError(f"Two players are called {quoted(name)}.")
        for numbers in (self.start, self.standing):
            if len(numbers) not in (0, self.sides):
                raise IllegalError(f"Give {self.sides} numbers, one a side, not {len(numbers)}.")
        if self.dealer not in range(self.players):
            raise IllegalError("The dealer must be one of the players.")
        if self.computer and self.players != 2:
            raise IllegalError("The computer plays only games for two.")
        self.ledger()

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def sides(self) -> int:
        return sides_for(self.players)

    @property
    def side_names(self) -> tuple[str, ...]:
        return side_names(self.names)

    def ledger(self) -> Ledger:
        return Ledger.starting(self.start or (0,) * self.sides, self.target)

    @property
    def penalizes_overcounts(self) -> bool:
        return self.overcount_penalty or self.tournament

    @property
    def skunk_rule(self) -> Skunks:
        return Skunks.CLUB if self.tournament else self.skunks

    def needs_a_claim(self, *, in_the_show: bool) -> bool:
        """With muggins on the hands alone, the play is pegged for everyone."""
        return in_the_show or not self.muggins or self.muggins_in_the_play

    def seat_of(self, name: str) -> int:
        names = [folded(each) for each in self.names]
        if folded(name) not in names:
            raise IllegalError(f"{quoted(name)} is not one of the players.")
        return names.index(folded(name))
