"""Counting a hand in front of a class."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from msgspec import structs

from cribtutor.activities.classroom.slides import Ballot, Section, Slide
from cribtutor.activities.narrator import IN_LESSONS, PEGS, Narrator
from cribtutor.activities.scene import NAMES, Counting
from cribtutor.learning.counting.totals import summary
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.cards import Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, BEST_SCORE, Hand, Kind, Show, count, spoken_total
from cribtutor.rules.show_words import heels_note, reason, suits_note
from cribtutor.rules.words import counted, listed

_PERFECT = "The perfect hand! You are dealt it once in 216,580 hands."
_NOTHING = "Nothing scores{which}."


@dataclass(frozen=True)
class HandSection(Section):
    """If it `pegs`, that is for this `side`, after the count. `seconds` sets a timer."""

    hand: Hand
    kinds: tuple[Kind, ...] = ALL_KINDS
    title: str = ""
    ledger: Ledger = field(default_factory=Ledger)
    names: tuple[str, ...] = ()
    side: int = 0
    pegs: bool = False
    seconds: int = 0

    @property
    def cards(self) -> Cards:
        return self.hand.cards

    @property
    def show(self) -> Show:
        return count(self.hand).only(self.kinds)

    @property
    def _which(self) -> str:
        return "" if self.kinds == ALL_KINDS else f" for {listed(k.heading for k in self.kinds)}"

    @property
    def _summary(self) -> str:
        if len(self.kinds) == 1:
            return reason(self.show, self.kinds[0])
        return summary(self.show) if self.show.total else _NOTHING.format(which=self._which)

    def with_cards(self, cards: Cards) -> Section:
        return replace(self, hand=Hand(cards[:-1], cards[-1], self.hand.crib))

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def build(self) -> list[Slide]:
        return [self.question(), *self.reveal()]

    def question(self) -> Slide:
        show, what = self.show, "crib" if self.hand.crib else "hand"
        right = tuple(n for n in range(BEST_SCORE + 1) if spoken_total(n, show.total) == show.total)
        notes = filter(None, (self._summary, heels_note(self.hand), suits_note(self.hand)))
        return Slide(
            self.title or f"Count the {what}",
            Counting(self.hand, what.title()),
            self.ledger,
            self.names,
            words=f"What does it score{self._which}?",
            kinds=self.kinds,
            ballot=Ballot(right),
            seconds=self.seconds,
            say="Give them time to look. Then ask everyone to hold up a total.",
            answer=f"{counted(show.total, 'point')}. {' '.join(notes)}",
        )

    def reveal(self) -> list[Slide]:
        """A slide for each combination, one for the total, and then one for the peg."""
        rows, total = rows_of(self.show), self.show.total
        asked = replace(self.question(), words="", ballot=None, seconds=0)
        assert isinstance(asked.view, Counting)
        slides = [
            replace(
                asked,
                view=structs.replace(asked.view, chart=rows[:shown]),
                count=row.so_far,
                lifting=True,
                say=f"Have the class say it with you: “{row.call.lower()}”.",
            )
            for shown, row in enumerate(rows, start=1)
        ]
        perfect = total == BEST_SCORE
        slides.append(
            replace(
                asked,
                view=structs.replace(asked.view, chart=rows),
                words=_PERFECT if perfect else self._summary,
                count=total,
                celebrating=perfect,
                say="Did anyone find something else? Have them show you the cards.",
            )
        )
        if self.pegs and total and self.ledger.winner is None:
            words = narrator_for(self.names).say(PEGS, self.side, points=total)
            say = "Count the holes aloud together, starting just past the front peg."
            pegged = self.ledger.peg(self.side, total)
            slides.append(replace(asked, ledger=pegged, words=words, say=say))
        return slides


def narrator_for(names: tuple[str, ...]) -> Narrator:
    """In a lesson, the class is “you”."""
    return IN_LESSONS if names == NAMES else Narrator(names)


def numbered_counts(
    hands: Iterable[Hand], kinds: tuple[Kind, ...], title: str = "Hand {number}", seconds: int = 0
) -> list[Section]:
    return [
        HandSection(hand, kinds, title.format(number=number), seconds=seconds)
        for number, hand in enumerate(hands, start=1)
    ]
