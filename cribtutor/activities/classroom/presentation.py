"""Stepping through slides: each press reveals one thing, and going back hides it again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from cribtutor.activities.classroom.polls import Poll, to_reteach, with_polls
from cribtutor.activities.classroom.slides import Section, Slide, Wanted
from cribtutor.activities.scene import Counting
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_card
from cribtutor.rules.show import Hand, Kind
from cribtutor.storage.classroom import Gave, Intervention, Swapped, Switched, Whereabouts


@dataclass(frozen=True, slots=True)
class Landmark:
    """A line of the outline. A new one begins wherever the slides' title changes."""

    title: str
    section: int
    place: int


class Presentation:
    """The same sections and `whereabouts` always give the same slide, so it can be carried on."""

    def __init__(self, sections: Sequence[Section], whereabouts: Whereabouts | None = None) -> None:
        self.blank = False
        self._sections = [_legal(section) for section in sections]
        self._polls: list[dict[int, Poll]] = [{} for _ in sections]
        self._interventions: list[Intervention] = []
        self._section = self._place = 0
        if whereabouts:
            self._return_to(whereabouts)

    @property
    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self._section, self._place, tuple(self._interventions))

    @property
    def section(self) -> Section:
        return self._sections[self._section]

    @property
    def slide(self) -> Slide:
        return self._slide_at(self._section, self._place)

    @property
    def upcoming(self) -> Slide | None:
        return None if self.at_end else self._slide_at(*self._after(self._section, self._place))

    @property
    def hand(self) -> Hand | None:
        return self.slide.view.hand if isinstance(self.slide.view, Counting) else None

    @property
    def at_start(self) -> bool:
        return (self._section, self._place) == (0, 0)

    @property
    def at_end(self) -> bool:
        return (self._section, self._place) == self._last

    @property
    def outline(self) -> list[Landmark]:
        landmarks: list[Landmark] = []
        for number, section in enumerate(self._sections):
            for place, slide in enumerate(section.slides):
                if not landmarks or landmarks[-1].title != slide.title:
                    landmarks.append(Landmark(slide.title, number, place))
        return landmarks

    @property
    def landmark(self) -> Landmark:
        here = (self._section, self._origin)
        return [each for each in self.outline if (each.section, each.place) <= here][-1]

    @property
    def wanted(self) -> Wanted | None:
        poll = self._poll(self._section, self._origin) if self.slide.ballot else None
        return poll.wanted if poll else self.section.wanted(self._origin)

    @property
    def to_reteach(self) -> str:
        return to_reteach(poll for polls in self._polls for poll in polls.values())

    @property
    def can_reveal(self) -> bool:
        """Whether a count is about to go on, a combination at a time."""
        return any(slide.lifting for slide in self._rest_of_the_question())

    def forward(self) -> None:
        """On a blank screen, a press only brings the slide back."""
        if not (self.blank or self.at_end):
            self._section, self._place = self._after(self._section, self._place)
        self.blank = False

    def back(self) -> None:
        if not (self.blank or self.at_start):
            self._section, self._place = self._before(self._section, self._place)
        self.blank = False

    def home(self) -> None:
        self._go(0, 0)

    def end(self) -> None:
        self._go(*self._last)

    def jump(self, landmark: Landmark) -> None:
        self._go_to_origin(landmark.section, landmark.place)

    def reveal(self) -> None:
        """Straight to the total of the count."""
        self.blank = False
        while self.can_reveal or self.slide.lifting:
            self.forward()

    def skip(self) -> None:
        """Past the answer to this question, to whatever comes next."""
        self.blank = False
        for _ in range(len(self._rest_of_the_question()) + 1):
            self.forward()

    def toggle_blank(self) -> None:
        self.blank = not self.blank

    def give(self, number: int | None, pupils: int = 1) -> None:
        """An answer, a claim or a choice. None takes the last one back."""
        if self.wanted:
            self._intervene(Gave(self._section, self._origin, number, pupils))

    def swap(self, place: int, card: Card) -> None:
        """A card that is already there changes places. The count starts over, unrevealed."""
        self._intervene(Swapped(self._section, place, str(card)))

    def follow(self, kinds: tuple[Kind, ...]) -> None:
        """Count only these kinds from now on."""
        self._intervene(Switched(self._section, kinds))

    def _intervene(self, intervention: Intervention) -> None:
        number, section = intervention.section, self._sections[intervention.section]
        match intervention:
            case Gave(_, place, answer, pupils) if section.slides[place].ballot:
                self._polls[number][place] = self._poll(number, place).with_vote(answer, pupils)
                if not self._polls[number][place].entries:
                    self._go_to_origin(number, place)
            case Gave(_, place, answer) if section.wanted(place):
                self._sections[number], shown = section.with_number(place, answer)
                if self._sections[number].slides[place + 1 :] != section.slides[place + 1 :]:
                    self._polls[number] = {
                        n: p for n, p in self._polls[number].items() if n < place
                    }
                self._go_to_origin(number, shown)
            case Swapped(_, place, card):
                self._replace(number, section.with_cards(_swapped(section.cards, place, card)))
            case Switched(_, kinds):
                for later in range(number, len(self._sections)):
                    self._replace(later, self._sections[later].with_kinds(kinds))
        self._interventions.append(intervention)

    def _replace(self, number: int, section: Section) -> None:
        if section != self._sections[number]:
            self._sections[number], self._polls[number] = _legal(section), {}
            if number == self._section:
                self._place = 0

    def _return_to(self, whereabouts: Whereabouts) -> None:
        """A lesson may have been edited since, so what no longer fits is left out."""
        for intervention in whereabouts.interventions:
            with suppress(CribbageError, IndexError):
                self._intervene(intervention)
        section = min(whereabouts.section, len(self._sections) - 1)
        self._go(section, min(whereabouts.place, len(self._shown(section)) - 1))

    def _poll(self, section: int, place: int) -> Poll:
        return self._polls[section].get(place) or Poll(self._sections[section].slides[place])

    def _shown(self, section: int) -> list[tuple[int, Slide]]:
        """With what its polls add, each beside the place in the section that it comes from."""
        return list(with_polls(self._sections[section].slides, self._polls[section]))

    @property
    def _origin(self) -> int:
        return self._shown(self._section)[self._place][0]

    @property
    def _last(self) -> tuple[int, int]:
        return len(self._sections) - 1, len(self._shown(-1)) - 1

    def _after(self, section: int, place: int) -> tuple[int, int]:
        return (section, place + 1) if place + 1 < len(self._shown(section)) else (section + 1, 0)

    def _before(self, section: int, place: int) -> tuple[int, int]:
        return (section, place - 1) if place else (section - 1, len(self._shown(section - 1)) - 1)

    def _go(self, section: int, place: int) -> None:
        self._section, self._place, self.blank = section, place, False

    def _go_to_origin(self, section: int, origin: int) -> None:
        self._go(section, [place for place, _ in self._shown(section)].index(origin))

    def _slide_at(self, section: int, place: int) -> Slide:
        slide = self._shown(section)[place][1]
        if (section, place) == (0, 0):
            return slide
        earlier, at = self._before(section, place)
        before = self._shown(earlier)[at][1].ledger
        return replace(slide, before=before) if slide.ledger.jumped_since(before) else slide

    def _rest_of_the_question(self) -> list[Slide]:
        """The slides from here until another question, other cards, or the section's end."""
        (origin, here), *rest = self._shown(self._section)[self._place :]

        def belongs(shown: tuple[int, Slide]) -> bool:
            place, slide = shown
            asks = slide.ballot or slide.numbered
            return place <= origin or (slide.title == here.title and not asks) or slide.lifting

        return [slide for _, slide in takewhile(belongs, rest)]


def _swapped(cards: Cards, place: int, text: str) -> Cards:
    card, swapped = parse_card(text), list(cards)
    if card.suit and card in cards:
        swapped[cards.index(card)] = cards[place]
    swapped[place] = card
    return tuple(swapped)


def _legal(section: Section) -> Section:
    """Building the slides is what finds an illegal play, so do it before anything changes."""
    _ = section.slides
    return section
