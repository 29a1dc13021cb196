"""What the code on a sheet or in the presenter holds. A printed code never changes its meaning."""

from dataclasses import dataclass
from enum import Enum

from cribtutor.learning.sheets.codes import BASE, LENGTH, not_a_code, read_code, write_code
from cribtutor.rules.show import Kind

USUAL_COUNT = 12
MOST_PROBLEMS = 500

# A code holds places in these, so they are only ever added to.
_HAND_TOPICS = ("fifteens", "pairs", "runs", "flush", "nobs", "cribs", "mixed")
_TOPICS = (*_HAND_TOPICS, "pegging", "keeps", "check-up")
_DIFFICULTIES = ("easy", "medium", "hard")


class Edition(Enum):
    """A way of dealing. Its value is the number of digits in its codes, which tells them apart."""

    FIRST = LENGTH
    VARIED = LENGTH + 2


@dataclass(frozen=True, slots=True)
class Recipe:
    """A code of the first edition holds no `count`, and its topic is always a kind of hand."""

    seed: int
    topic: str
    difficulty: str
    kinds: tuple[Kind, ...]
    count: int
    edition: Edition

    @property
    def code(self) -> str:
        choice = _TOPICS.index(self.topic) * len(_DIFFICULTIES)
        choice += _DIFFICULTIES.index(self.difficulty)
        switches = sum(1 << place for place, kind in enumerate(Kind) if kind in self.kinds)
        seed = (self.seed // BASE**power % BASE for power in (2, 1, 0))
        digits = (choice, switches, *seed, *divmod(self.count, BASE))
        return write_code(digits[: self.edition.value])

    @classmethod
    def from_code(cls, text: str) -> "Recipe":
        digits = read_code(text, [edition.value for edition in Edition])
        edition = Edition(len(digits))
        choice, switches, high, middle, low, *size = digits
        topic, difficulty = divmod(choice, len(_DIFFICULTIES))
        topics = _HAND_TOPICS if edition is Edition.FIRST else _TOPICS
        kinds = tuple(kind for place, kind in enumerate(Kind) if switches >> place & 1)
        count = size[0] * BASE + size[1] if size else USUAL_COUNT
        if topic >= len(topics) or not kinds or not 1 <= count <= MOST_PROBLEMS:
            raise not_a_code(text)
        if any(kind.heading == topics[topic] and kind not in kinds for kind in Kind):
            raise not_a_code(text)
        seed = (high * BASE + middle) * BASE + low
        return cls(seed, topics[topic], _DIFFICULTIES[difficulty], kinds, count, edition)
