"""The play: cards laid in turn toward 31, whether or not the hands are known."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from itertools import takewhile

from cribtutor.rules.cards import Card, Cards, is_run, require_one_deck, total_value, without
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import HAND_SIZE, Kind
from cribtutor.rules.words import capitalized, listed

LIMIT = 31
_HIGHEST_VALUE = 10


class Go(Enum):
    """The move of a player who cannot play."""

    GO = "go"

    def __str__(self) -> str:
        return self.value


GO = Go.GO
Move = Card | Go


class PegKind(StrEnum):
    FIFTEEN = "fifteen"
    THIRTY_ONE = "thirty-one"
    PAIR = "pair"
    RUN = "run"
    GO = "go"
    LAST_CARD = "last card"


# A class that has not met one of these in the show is not asked for it in the play.
IN_THE_SHOW_TOO = {PegKind.FIFTEEN: Kind.FIFTEEN, PegKind.PAIR: Kind.PAIR, PegKind.RUN: Kind.RUN}


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing a card scores for, made by the last `length` cards of its series."""

    kind: PegKind
    points: int
    length: int

    def __str__(self) -> str:
        if self.kind is PegKind.RUN:
            return f"run of {self.length}"
        if self.kind is PegKind.PAIR:
            return {2: "pair", 3: "three of a kind", 4: "four of a kind"}[self.length]
        return self.kind.value


@dataclass(frozen=True, slots=True)
class Played:
    """A card on the table. The point for a go joins its reasons once the series has ended."""

    seat: int
    card: Card
    total: int
    series: int
    reasons: tuple[Reason, ...]

    @property
    def points(self) -> int:
        return sum(reason.points for reason in self.reasons)

    @property
    def call(self) -> str:
        """What it scored, as said aloud: "Fifteen for 2 and run of 3 for 3". May be empty."""
        return capitalized(listed(f"{reason} for {reason.points}" for reason in self.reasons))


@dataclass(frozen=True, slots=True)
class Moved:
    """A card was laid or a go was said, which left `last` as the latest card on the table.

    `reasons` are what the move earned. They go to whoever laid `last`, who after a go may not be
    the `seat` that moved.
    """

    seat: int
    move: Move
    last: Played
    reasons: tuple[Reason, ...]

    @property
    def points(self) -> int:
        return sum(reason.points for reason in self.reasons)


def is_a_choice(playable: Cards) -> bool:
    """Suits do not count in the play, so cards of one rank are all the same move."""
    return len({card.rank for card in playable}) > 1


def score_series(series: Cards) -> tuple[Reason, ...]:
    """What the last card of a series scores, the go and last card aside."""
    reasons = []
    total = total_value(series)
    if total in (15, LIMIT):
        kind = PegKind.FIFTEEN if total == 15 else PegKind.THIRTY_ONE
        reasons.append(Reason(kind, 2, len(series)))
    alike = len(list(takewhile(lambda card: card.rank is series[-1].rank, reversed(series))))
    if alike > 1:
        reasons.append(Reason(PegKind.PAIR, alike * (alike - 1), alike))
    run = next((length for length in range(len(series), 2, -1) if is_run(series[-length:])), 0)
    if run:
        reasons.append(Reason(PegKind.RUN, run, run))
    return tuple(reasons)


@dataclass(frozen=True, slots=True)
class Play:
    """The play so far. With `hands`, the four cards each seat kept, moves are held to them."""

    players: int = 2
    turn: int = 0
    hands: tuple[Cards, ...] | None = None
    played: tuple[Played, ...] = ()
    resets: int = 0
    said_go: frozenset[int] = frozenset()

    @property
    def cards(self) -> Cards:
        """All that have been laid, in order."""
        return tuple(entry.card for entry in self.played)

    @property
    def series(self) -> Cards:
        """The cards laid since the last reset."""
        return tuple(entry.card for entry in self.played if entry.series == self.resets)

    @property
    def total(self) -> int:
        return total_value(self.series)

    @property
    def finished(self) -> bool:
        return len(self.played) == self.players * HAND_SIZE

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat has scored."""
        return tuple(
            sum(entry.points for entry in self.played if entry.seat == seat)
            for seat in range(self.players)
        )

    def laid_by(self, seat: int) -> Cards:
        return tuple(entry.card for entry in self.played if entry.seat == seat)

    def held_by(self, seat: int) -> Cards:
        """The cards that a seat is known to hold still."""
        return without(self.hands[seat], self.laid_by(seat)) if self.hands else ()

    def fits(self, card: Card) -> bool:
        return self.total + card.value <= LIMIT

    @property
    def playable(self) -> Cards:
        """The cards that the seat on turn is known to hold and may lay."""
        return tuple(filter(self.fits, self.held_by(self.turn)))

    @property
    def go_is_possible(self) -> bool:
        """Whether the total is high enough for some card not to fit."""
        return self.total + _HIGHEST_VALUE > LIMIT

    @property
    def must_go(self) -> bool:
        return self.hands is not None and not self.finished and not self.playable

    def apply(self, move: Move) -> tuple["Play", Moved]:
        """Make the move of the seat on turn."""
        if self.finished:
            late = move.label if isinstance(move, Card) else "Go"
            raise IllegalError(f"{late} comes too late: every player has played four cards.")
        if isinstance(move, Card):
            play = self._lay(move)
            reasons = play.played[-1].reasons
        else:
            play, reasons = self._go(), ()
        turn = play._next_holder(self.turn, passing=play.said_go)
        if turn is not None and play.total < LIMIT:
            play = replace(play, turn=turn)
        else:
            closing = play._closing_point()
            play, reasons = play._reset(closing), reasons + closing
        return play, Moved(self.turn, move, play.played[-1], reasons)

    def _lay(self, card: Card) -> "Play":
        if self.hands and card not in self.held_by(self.turn):
            raise IllegalError(f"{card.label} is not in the hand of the player whose turn it is.")
        total = self.total + card.value
        if total > LIMIT:
            raise IllegalError(f"{card.label} on {self.total} makes {total}, which passes 31.")
        require_one_deck((*self.cards, card))
        entry = Played(self.turn, card, total, self.resets, score_series((*self.series, card)))
        return replace(self, played=(*self.played, entry))

    def _go(self) -> "Play":
        if not self.go_is_possible:
            raise IllegalError(f"Nobody can say go on a total of {self.total}: any card fits.")
        if self.playable:
            raise IllegalError(f"That is no go: {self.playable[0].label} fits on {self.total}.")
        return replace(self, said_go=self.said_go | {self.turn})

    def _next_holder(self, after: int, passing: frozenset[int] = frozenset()) -> int | None:
        for step in range(1, self.players + 1):
            seat = (after + step) % self.players
            if seat not in passing and len(self.laid_by(seat)) < HAND_SIZE:
                return seat
        return None

    def _closing_point(self) -> tuple[Reason, ...]:
        if self.total == LIMIT:
            return ()
        return (Reason(PegKind.LAST_CARD if self.finished else PegKind.GO, 1, 1),)

    def _reset(self, closing: tuple[Reason, ...]) -> "Play":
        *earlier, last = self.played
        leader = self._next_holder(last.seat)
        return replace(
            self,
            played=(*earlier, replace(last, reasons=last.reasons + closing)),
            turn=last.seat if leader is None else leader,
            resets=self.resets + 1,
            said_go=frozenset(),
        )


def gos_to_end(play: Play) -> tuple[Go, ...]:
    """One from everyone who is still in the series."""
    return (GO, *gos_to_end(play.apply(GO)[0])) if play.series else ()


def takes_the_go(play: Play) -> bool:
    """Whether nobody holds a card that can follow the last one."""
    if not (play.series and play.must_go):
        return False
    after = play.apply(GO)[0]
    return not after.series or takes_the_go(after)
