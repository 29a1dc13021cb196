"""Counting a hand in front of a class."""

from dataclasses import dataclass, field, replace

from cribtutor.activities.classroom.slides import Section, Slide
from cribtutor.activities.scene import Counting
from cribtutor.learning.counting.totals import summary
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.cards import Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, Show, count
from cribtutor.rules.show_words import heels_note, suits_note
from cribtutor.rules.words import counted, listed

# A side without a name is left off the slide.
CLASS = ("Pegged", "")


@dataclass(frozen=True)
class HandSection(Section):
    hand: Hand
    kinds: tuple[Kind, ...] = ALL_KINDS
    title: str = ""
    ledger: Ledger = field(default_factory=Ledger)
    names: tuple[str, ...] = CLASS
    side: int = 0
    pegs: bool = True

    @property
    def cards(self) -> Cards:
        return self.hand.cards

    @property
    def show(self) -> Show:
        return count(self.hand).only(self.kinds)

    @property
    def _which(self) -> str:
        return "" if self.kinds == ALL_KINDS else f" for {listed(k.heading for k in self.kinds)}"

    def with_cards(self, cards: Cards) -> Section:
        return replace(self, hand=Hand(cards[:-1], cards[-1], self.hand.crib))

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def build(self) -> list[Slide]:
        return [self.question(), *self.reveal()]

    def question(self) -> Slide:
        show, what = self.show, "crib" if self.hand.crib else "hand"
        notes = filter(None, (summary(show), heels_note(self.hand), suits_note(self.hand)))
        return Slide(
            self.title or f"Count the {what}",
            Counting(self.hand, what.title()),
            self.ledger,
            self.names,
            words=f"What does it score{self._which}?",
            say="Lay out these cards, with a gap before the starter. What can you find?",
            answer=f"{counted(show.total, 'point')}. {' '.join(notes)}",
        )

    def reveal(self) -> list[Slide]:
        """A slide for each combination, with the peg keeping pace, and one for the total."""
        asked, show, rows = self.question(), self.show, rows_of(self.show)
        slides, points = [], 0

        def so_far(shown: int) -> Slide:
            ledger = self.ledger.peg(self.side, points * self.pegs)
            view = (
                replace(asked.view, chart=rows[:shown])
                if isinstance(asked.view, Counting)
                else None
            )
            return replace(asked, view=view, ledger=ledger, words="", count=points)

        for shown, (row, found) in enumerate(zip(rows, show.combinations, strict=True), start=1):
            points += found.points
            say = (
                f"{row.working[0]}: {row.working[1].removeprefix('= ')}. Say “{row.call.lower()}”."
            )
            slides.append(replace(so_far(shown), lifting=True, say=say))
        words = f"{'That is all' if rows else 'Nothing'}{self._which}."
        say = f"{counted(points, 'point')} in all. Did anyone find something else?"
        return [*slides, replace(so_far(len(rows)), words=words, say=say)]
