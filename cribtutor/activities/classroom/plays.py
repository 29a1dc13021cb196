"""The play in front of a class, one card and one call at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cribtutor.activities.classroom.slides import Ballot, Section, Slide
from cribtutor.activities.narrator import Narrator, total_and_call
from cribtutor.activities.scene import Pegging, Pile, Rows
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import GO, IN_THE_SHOW_TOO, Move, Moved, Play, Reason
from cribtutor.rules.show import ALL_KINDS, Kind

SIDES = ("Blue", "Orange")
_NARRATOR = Narrator(SIDES)
_TITLE = "The play"


@dataclass(frozen=True)
class PlaySection(Section):
    moves: tuple[Move, ...]
    kinds: tuple[Kind, ...] = ALL_KINDS
    title: str = _TITLE

    @property
    def cards(self) -> Cards:
        return tuple(move for move in self.moves if isinstance(move, Card))

    def with_cards(self, cards: Cards) -> Section:
        new = iter(cards)
        return replace(self, moves=tuple(move if move is GO else next(new) for move in self.moves))

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def build(self) -> list[Slide]:
        words = "One line is for the running total, and the other for the score."
        say = "Have each pair lay out the same cards as they come, and call them together."
        slides, play = [Slide(_TITLE, Pegging(Play()), Ledger(), SIDES, words, say=say)], Play()
        for move in self.moves:
            before, (play, moved) = play, play.apply(move)
            slides += move_slides(before, moved, play, slides[-1].ledger, self.kinds)
        return [replace(slide, title=self.title) for slide in slides]


def move_slides(
    before: Play, moved: Moved, after: Play, ledger: Ledger, kinds: tuple[Kind, ...]
) -> Iterator[Slide]:
    """A card is laid on one press and called on the next."""
    before, after = _only(before, kinds), _only(after, kinds)
    moved = replace(moved, last=after.played[-1], reasons=_switched_on(moved.reasons, kinds))
    held = held_piles(after)
    # A lead cannot score, so there is nothing to ask about it.
    if isinstance(moved.move, Card) and (before.series or moved.points):
        laid, called = Pegging(before, held, moved.move, names=SIDES), total_and_call(moved.last)
        words = f"{_NARRATOR.tell(moved)} What does it score?"
        say, ballot = (
            "Ask for the running total first, and then the points.",
            Ballot((moved.points,)),
        )
        yield Slide(_TITLE, laid, ledger, SIDES, words, ballot=ballot, say=say, answer=called)
    else:
        called = _NARRATOR.call(moved)
    pegged = ledger.peg(moved.last.seat, moved.points)
    yield Slide(
        _TITLE, Pegging(after, held, names=SIDES), pegged, SIDES, called, say="Say it together."
    )


def held_piles(play: Play) -> Rows:
    piles = tuple(Pile(name, play.held_by(seat)) for seat, name in enumerate(SIDES))
    return (piles,) if play.hands else ()


def _switched_on(reasons: tuple[Reason, ...], kinds: tuple[Kind, ...]) -> tuple[Reason, ...]:
    return tuple(r for r in reasons if IN_THE_SHOW_TOO.get(r.kind) in (None, *kinds))


def _only(play: Play, kinds: tuple[Kind, ...]) -> Play:
    played = (replace(entry, reasons=_switched_on(entry.reasons, kinds)) for entry in play.played)
    return replace(play, played=tuple(played))
