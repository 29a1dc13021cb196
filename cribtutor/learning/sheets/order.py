"""What a teacher asks to have printed."""

import re
from dataclasses import dataclass
from enum import StrEnum

from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.rules.errors import IllegalError, UnreadableError
from cribtutor.rules.show import ALL_KINDS, Hand, Kind
from cribtutor.rules.words import listed, quoted

USUAL_COUNT = 12
MOST_PROBLEMS = 500
MOST_VERSIONS = 60
MOST_IN_ALL = 2000

# Odd, so that no two versions share a seed, and large, so that nearby seeds share no version.
_VERSION_STRIDE = 7919


class Material(StrEnum):
    WORKSHEET = "worksheet"
    RULES = "rules"
    BOARD = "board"
    STACK = "stack"
    ANSWER_CARDS = "answer-cards"


class PlayTopic(StrEnum):
    """The topics that are not a hand to count."""

    PEGGING = "pegging"
    KEEPS = "keeps"


SheetTopic = HandTopic | PlayTopic
SHEET_TOPICS: tuple[SheetTopic, ...] = (*HandTopic, *PlayTopic)

_ALIASES: dict[SheetTopic, str] = {
    HandTopic.FIFTEENS: "fifteen 15 15s",
    HandTopic.PAIRS: "pair",
    HandTopic.RUNS: "run",
    HandTopic.FLUSH: "flushes",
    HandTopic.NOBS: "nob knobs",
    HandTopic.CRIBS: "crib",
    HandTopic.MIXED: "hand hands count counting show all",
    PlayTopic.PEGGING: "peg play",
    PlayTopic.KEEPS: "keep discard discards discarding throw",
}
_NAMES = {name: each for each, more in _ALIASES.items() for name in (each.value, *more.split())}


@dataclass(frozen=True, slots=True)
class Order:
    """`hands` are the teacher's own, which take the place of dealt ones."""

    material: Material = Material.WORKSHEET
    topic: SheetTopic = HandTopic.MIXED
    difficulty: Difficulty = Difficulty.MEDIUM
    count: int = USUAL_COUNT
    versions: int = 1
    seed: int = 0
    kinds: tuple[Kind, ...] = ALL_KINDS
    hands: tuple[Hand, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_PROBLEMS:
            raise IllegalError(f"The count must be from 1 to {MOST_PROBLEMS}, not {self.count}.")
        if not 1 <= self.versions <= MOST_VERSIONS:
            raise IllegalError(f"There can be 1 to {MOST_VERSIONS} versions, not {self.versions}.")
        if self.count * self.versions > MOST_IN_ALL:
            raise IllegalError(
                f"{self.versions} versions of {self.count} problems pass the limit of "
                f"{MOST_IN_ALL} problems in all."
            )
        if self.hands and isinstance(self.topic, PlayTopic):
            raise IllegalError(f"A file holds hands to count, so its topic cannot be {self.topic}.")
        if 0 < len(self.hands) < self.count:
            raise IllegalError(f"The count is {self.count}, but the file has {len(self.hands)}.")
        # Dealing refuses a topic that is switched off.
        self.dealing(0)

    def dealing(self, version: int) -> Dealing:
        seed = (self.seed + version * _VERSION_STRIDE) % SEEDS
        topic = self.topic if isinstance(self.topic, HandTopic) else HandTopic.MIXED
        return Dealing(seed, topic, self.difficulty, self.kinds)


def read_topic(text: str) -> SheetTopic:
    if topic := _NAMES.get(text.strip().lower()):
        return topic
    raise UnreadableError(f"{quoted(text)} is not a topic. Choose {listed(SHEET_TOPICS, 'or')}.")


def read_kinds(text: str) -> tuple[Kind, ...]:
    """Such as "fifteens,pairs". They come back in counting order."""
    named = set()
    for word in re.findall(r"[^\s,;+]+", text):
        topic = _NAMES.get(word.lower())
        if not (isinstance(topic, HandTopic) and topic.kind):
            names = listed((kind.heading for kind in Kind), "or")
            raise UnreadableError(f"{quoted(word)} is not a kind of combination. Choose {names}.")
        named.add(topic.kind)
    return tuple(kind for kind in Kind if kind in named)
