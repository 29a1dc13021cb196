"""The five lessons of 25 minutes, each from its demonstration to its summary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import msgspec
from msgspec import Struct

from cribtutor.activities.classroom.counts import numbered_counts
from cribtutor.activities.classroom.lesson_slides import lesson_sections
from cribtutor.activities.classroom.plays import PlaySection
from cribtutor.activities.classroom.slides import Fixed, Section, Slide
from cribtutor.activities.classroom.team_game import TeamGame, hands_for_a_game
from cribtutor.activities.classroom.whole_deal import DealSection
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.sheets.dealing import Dealing, Difficulty, HandTopic
from cribtutor.learning.sheets.order import Material, Order, read_topic
from cribtutor.learning.sheets.recipes import USUAL_COUNT
from cribtutor.rules.notation import parse_cards, parse_hand, parse_play
from cribtutor.rules.show import Kind
from cribtutor.shipped import shipped


class Segment(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    """`name` is what the list of plans calls it."""

    name: str
    minutes: int


class Instructions(Segment, frozen=True, tag="instructions"):
    """One slide. With a `timer`, it runs for the segment's minutes."""

    text: str
    say: str
    watch: str = ""
    timer: bool = False


class FromLesson(Segment, frozen=True, tag="lesson"):
    lesson: str


class Counts(Segment, frozen=True, tag="counts"):
    hands: tuple[str, ...]


class Polls(Segment, frozen=True, tag="polls"):
    hands: int
    seconds: int
    topic: HandTopic
    difficulty: Difficulty


class Teams(Segment, frozen=True, tag="teams"):
    topic: HandTopic
    difficulty: Difficulty


class OnePlay(Segment, frozen=True, tag="play"):
    cards: str


class WholeDeal(Segment, frozen=True, tag="deal"):
    """The pone's six, the dealer's six and the starter."""

    cards: str


class Printout(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    material: Material
    topic: str = HandTopic.MIXED
    difficulty: Difficulty = Difficulty.MEDIUM
    count: int = USUAL_COUNT


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    aim: str
    picture: str
    kinds: tuple[Kind, ...]
    printouts: tuple[Printout, ...]
    segments: tuple[Instructions | FromLesson | Counts | Polls | Teams | OnePlay | WholeDeal, ...]

    @property
    def minutes(self) -> int:
        return sum(segment.minutes for segment in self.segments)

    @property
    def timetable(self) -> str:
        """Its main segments, with their minutes."""
        return " · ".join(
            f"{each.name} {each.minutes} min" for each in self.segments if each.minutes > 1
        )

    def order(self, printout: Printout) -> Order:
        topic = read_topic(printout.topic)
        return Order(
            printout.material, topic, printout.difficulty, printout.count, kinds=self.kinds
        )

    def sections(self, seed: int, teams: tuple[str, ...]) -> list[Section]:
        return [
            section
            for segment in self.segments
            for section in self._sections_of(segment, seed, teams)
        ]

    def _sections_of(
        self, segment: Segment, seed: int, teams: tuple[str, ...]
    ) -> Iterator[Section]:
        match segment:
            case Instructions(name=name, text=text, say=say, watch=watch):
                slide = Slide(name, words=text, markdown=True, say=say, watch=watch)
                yield Fixed((replace(slide, seconds=segment.minutes * 60 if segment.timer else 0),))
            case FromLesson():
                lesson = next(each for each in course() if each.id == segment.lesson)
                yield from lesson_sections(lesson)
            case Counts():
                yield from numbered_counts(
                    [*map(parse_hand, segment.hands)], self.kinds, "Example {number}"
                )
            case Polls():
                dealing = Dealing(seed, segment.topic, segment.difficulty, self.kinds)
                hands = [dealing.hand(number) for number in range(segment.hands)]
                yield from numbered_counts(
                    hands, self.kinds, "Your turn: hand {number}", segment.seconds
                )
            case Teams():
                dealing = Dealing(seed, segment.topic, segment.difficulty, self.kinds)
                yield TeamGame(hands_for_a_game(dealing), teams, self.kinds)
            case OnePlay():
                yield PlaySection(parse_play(segment.cards), self.kinds, segment.name)
            case WholeDeal():
                yield DealSection(parse_cards(segment.cards), self.kinds)


@cache
def plans() -> tuple[Plan, ...]:
    text = (shipped("resources") / "plans.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Plan, ...]])["plans"]
