"""Stepping through slides: each press reveals one thing, and going back hides it again."""

from collections.abc import Callable, Sequence

from cribtutor.activities.classroom.slides import Section, Slide
from cribtutor.activities.scene import Counting
from cribtutor.rules.cards import Card
from cribtutor.rules.show import Hand, Kind

# Given the sections so far, the next one, or None at the end.
More = Callable[[Sequence[Section]], Section | None]


class Presentation:
    """`more` is asked afresh each time a section is left, so that scores carry on rightly."""

    def __init__(self, more: More) -> None:
        first = more(())
        assert first is not None
        self._more, self.sections = more, [_legal(first)]
        self.place = 0
        self.blank = False

    @classmethod
    def of(cls, sections: Sequence[Section]) -> "Presentation":
        return cls(lambda so_far: sections[len(so_far)] if len(so_far) < len(sections) else None)

    @property
    def section(self) -> Section:
        return self.sections[-1]

    @property
    def slide(self) -> Slide:
        return self.section.slides[self.place]

    @property
    def hand(self) -> Hand | None:
        return self.slide.view.hand if isinstance(self.slide.view, Counting) else None

    @property
    def upcoming(self) -> Slide | None:
        if self.place + 1 < len(self.section.slides):
            return self.section.slides[self.place + 1]
        following = None if self.waiting else self._more(self.sections)
        return following.slides[0] if following else None

    @property
    def number_wanted(self) -> str:
        return self.section.number_wanted(self.place)

    @property
    def waiting(self) -> bool:
        """Whether it cannot go on until a number is given."""
        return bool(self.number_wanted) and self.place + 1 == len(self.section.slides)

    @property
    def at_start(self) -> bool:
        return len(self.sections) == 1 and self.place == 0

    def forward(self) -> None:
        """On a blank screen, a press only brings the slide back."""
        if self.blank:
            self.blank = False
        elif self.place + 1 < len(self.section.slides):
            self.place += 1
        elif not self.waiting and (following := self._more(self.sections)):
            self.sections.append(following)
            self.place = 0

    def back(self) -> None:
        if self.blank:
            self.blank = False
        elif self.place:
            self.place -= 1
        elif len(self.sections) > 1:
            self.sections.pop()
            self.place = len(self.section.slides) - 1

    def toggle_blank(self) -> None:
        self.blank = not self.blank

    def give_number(self, number: int | None) -> None:
        if self.number_wanted:
            self.sections[-1], self.place = self.section.with_number(self.place, number)

    def swap(self, place: int, card: Card) -> None:
        """A card that is already there changes places. The count starts over, unrevealed."""
        cards = list(self.section.cards)
        if card.suit and card in cards:
            cards[cards.index(card)] = cards[place]
        cards[place] = card
        self.sections[-1], self.place = _legal(self.section.with_cards(tuple(cards))), 0

    def follow(self, kinds: tuple[Kind, ...]) -> None:
        """Count only these kinds from now on."""
        if (changed := self.section.with_kinds(kinds)) != self.section:
            self.sections[-1], self.place = changed, 0


def _legal(section: Section) -> Section:
    """Building the slides is what finds an illegal play, so do it before anything changes."""
    _ = section.slides
    return section
