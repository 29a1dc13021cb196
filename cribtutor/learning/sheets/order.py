"""What a teacher asks to have printed."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.learning.sheets.recipes import MOST_PROBLEMS, USUAL_COUNT, Edition, Recipe
from cribtutor.rules.errors import IllegalError, UnreadableError
from cribtutor.rules.show import ALL_KINDS, Hand, Kind
from cribtutor.rules.words import listed, quoted

MOST_VERSIONS = 60
MOST_IN_ALL = 2000

# Odd, so that no two versions share a seed, and large, so that nearby seeds share no version.
_VERSION_STRIDE = 7919


class Material(StrEnum):
    WORKSHEET = "worksheet"
    STACK = "stack"
    RULES = "rules"
    BOARD = "board"
    SHORT_BOARD = "short-board"
    SCORE_SHEET = "score-sheet"
    ANSWER_CARDS = "answer-cards"

    @property
    def has_problems(self) -> bool:
        """The rest are handouts, which are the same every time."""
        return self in (Material.WORKSHEET, Material.STACK)

    @property
    def has_large_print(self) -> bool:
        return self in (Material.WORKSHEET, Material.RULES)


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
    HandTopic.CHECK_UP: "checkup",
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
    large_print: bool = False
    edition: Edition = Edition.VARIED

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
            raise IllegalError(f"These are hands to count, so the topic cannot be {self.topic}.")
        if 0 < len(self.hands) < self.count:
            raise IllegalError(f"The count is {self.count}, but the file has {len(self.hands)}.")
        if self.large_print and not self.material.has_large_print:
            raise IllegalError("Only a worksheet and the rules card come in large print.")
        # Dealing refuses a topic that is switched off.
        self.dealing(0)

    def dealing(self, version: int) -> Dealing:
        seed = (self.seed + version * _VERSION_STRIDE) % SEEDS
        topic = self.topic if isinstance(self.topic, HandTopic) else HandTopic.MIXED
        # The first edition has no code for plays or keeps.
        edition = self.edition if isinstance(self.topic, HandTopic) else Edition.VARIED
        return Dealing(seed, topic, self.difficulty, self.kinds, self.count, edition)

    def code(self, version: int = 0) -> str | None:
        """What brings back one version's problems. The teacher's own hands have none."""
        return None if self.hands else replace(self.dealing(version).recipe, topic=self.topic).code

    @classmethod
    def from_code(cls, text: str) -> "Order":
        """The worksheet that has this code, as its only version."""
        recipe = Recipe.from_code(text)
        return cls(
            topic=read_topic(recipe.topic),
            difficulty=Difficulty(recipe.difficulty),
            count=recipe.count,
            seed=recipe.seed,
            kinds=recipe.kinds,
            edition=recipe.edition,
        )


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
