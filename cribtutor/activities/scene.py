"""What lies on the table: piles of cards, a hand over its chart, or the scratchpad."""

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.learning.counting.verdict import Row
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.show import Hand

STARTER = "Starter"
YOU, OPPONENT = 0, 1
NAMES = ("You", "Opponent")
UNKNOWN = "?"


class Pile(Struct, frozen=True):
    """A labeled group of cards, with a gap before the next group."""

    label: str
    cards: Cards
    face_down: bool = False


Rows = tuple[tuple[Pile, ...], ...]


def hand_piles(hand: Hand, label: str | None = None) -> tuple[Pile, Pile]:
    """A hand laid out for the show, with the starter apart."""
    return (
        Pile(label or ("Crib" if hand.crib else "Your hand"), hand.held),
        Pile(STARTER, (hand.starter,)),
    )


class Spread(Struct, frozen=True):
    """Piles on the felt."""

    rows: Rows = ()


class Counting(Struct, frozen=True):
    """A hand above its combination chart."""

    hand: Hand
    label: str
    chart: tuple[Row, ...] = ()
    hidden: bool = False


class Pegging(Struct, frozen=True):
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


class Scene(Struct, frozen=True):
    ledger: Ledger
    view: View


class Column(Struct, frozen=True):
    """A column. After a reset there is one without a card, for the new total of 0."""

    card: Card | None
    seat: int
    total: str
    score: str = ""
    after_reset: bool = False
    cleared: bool = False
    scoring: bool = False


def columns_of(view: Pegging) -> list[Column]:
    play, pending, hide_total = view.play, view.pending, view.hide_total
    played = play.played
    last_reasons = played[-1].reasons if view.call else ()
    first_scoring = len(played) - max((reason.length for reason in last_reasons), default=0)
    columns = [
        Column(
            entry.card,
            entry.seat,
            UNKNOWN if hide_total and entry.series == play.resets else str(entry.total),
            f"+{entry.points}" if entry.points else "",
            after_reset=place > 0 and entry.series != played[place - 1].series,
            cleared=entry.series < play.resets - play.finished,
            scoring=place >= first_scoring,
        )
        for place, entry in enumerate(played)
    ]
    if view.hide_score:
        columns[-1] = replace(columns[-1], score=UNKNOWN)
    fresh = bool(played) and not play.series
    if pending:
        columns.append(Column(pending, play.turn, UNKNOWN, UNKNOWN, after_reset=fresh))
    elif not play.series and not play.finished:
        columns.append(Column(None, play.turn, UNKNOWN if hide_total else "0", after_reset=fresh))
    return columns
