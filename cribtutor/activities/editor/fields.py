"""The sorts of field on a form. Each turns a file's value into an entry, and an entry back."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Any

from cribtutor.learning.course.draft_format import Answers, Entry
from cribtutor.learning.course.lesson_format import FEWEST_OPTIONS, NO_CARDS
from cribtutor.rules.cards import Card, labels
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import parse_cards, parse_hand, parse_play
from cribtutor.rules.play import Play
from cribtutor.rules.words import quoted

# A step's keys as a file has them, except that those of its `room` begin with "room.".
Keys = dict[str, Any]

# Pasted text can bring line ends which a file would not give back as they were.
_ODD_LINE_END = re.compile(r"\r\n?|[\x85\u2028\u2029]")
_LAST_HOLE = 120


class BlankError(CribbageError):
    """Something is still to be filled in, which is not yet a mistake."""


class WhenSeen(Enum):
    """When, in the course of a step, a field's words are seen."""

    ASKED = auto()
    HINTED = auto()
    ANSWERED = auto()


@dataclass(frozen=True)
class Field:
    """A field that cannot be left blank has the words for that in `needed`."""

    key: str
    label: str
    _: KW_ONLY
    help: str = ""
    example: str = ""
    needed: str = ""
    moment: WhenSeen = WhenSeen.ASKED

    @property
    def keys(self) -> tuple[str, ...]:
        """Those of the file that it stands for."""
        return (self.key,)

    def entry(self, keys: Keys) -> Entry:
        """What it shows for these keys of a file, which need not include its own."""
        return str(keys.get(self.key, ""))

    def read(self, entry: Entry) -> Keys:
        """What goes in the file, which is nothing for a blank."""
        text = _ODD_LINE_END.sub("\n", str(entry)).strip()
        if not text and self.needed:
            raise BlankError(self.needed)
        return {self.key: self._value(text)} if text else {}

    def _value(self, text: str) -> object:
        return text


@dataclass(frozen=True)
class ShortText(Field):
    """A few plain words."""


@dataclass(frozen=True)
class Words(Field):
    """Paragraphs, in which bold and lists work if they are `markdown`."""

    markdown: bool = True


@dataclass(frozen=True)
class Lines(Words):
    """A list, one to a line."""

    def entry(self, keys: Keys) -> Entry:
        return "\n".join(" ".join(line.split()) for line in keys.get(self.key, ()))

    def _value(self, text: str) -> object:
        return tuple(line.strip() for line in text.split("\n") if line.strip())


@dataclass(frozen=True)
class Number(Field):
    least: int = 0
    most: int = 121

    def _value(self, text: str) -> object:
        return _number(text, self.least, self.most)


@dataclass(frozen=True)
class Numbers(Number):
    at_most: int = 6

    def entry(self, keys: Keys) -> Entry:
        return " ".join(map(str, keys.get(self.key, ())))

    def _value(self, text: str) -> object:
        numbers = [_number(word, self.least, self.most) for word in text.replace(",", " ").split()]
        if len(numbers) > self.at_most:
            raise IllegalError(f"There is room for {self.at_most} numbers at most.")
        return numbers


@dataclass(frozen=True)
class Scores(Field):
    """The learner's and the opponent's."""

    def entry(self, keys: Keys) -> Entry:
        return tuple(map(str, keys.get(self.key, ("", ""))))

    def read(self, entry: Entry) -> Keys:
        assert isinstance(entry, tuple)
        scores = [text.strip() for text in entry]
        if not any(scores):
            return {}
        if not all(scores):
            raise BlankError("Give both scores, or neither.")
        return {self.key: [_number(text, 0, _LAST_HOLE) for text in scores]}


def any_cards(number: int | None = None) -> Callable[[str], str]:
    return lambda text: labels(parse_cards(text, number))


def a_hand(text: str) -> str:
    hand = parse_hand(text)
    return f"{labels(hand.held)}, starter {hand.starter.label}"


def a_play(text: str) -> str:
    return " ".join(move.label if isinstance(move, Card) else "go" for move in parse_play(text))


def a_play_from_its_start(text: str) -> str:
    play = Play()
    for move in parse_play(text):
        play, _ = play.apply(move)
    return a_play(text)


@dataclass(frozen=True)
class Cards(Field):
    """`understand` says how the text was read, or raises why it cannot be."""

    understand: Callable[[str], str]

    def _value(self, text: str) -> object:
        if not self.understand(text):
            raise UnreadableError("Write cards like 5H, 10♠ or jack of clubs.")
        return text


@dataclass(frozen=True)
class OnOff(Field):
    def entry(self, keys: Keys) -> Entry:
        return bool(keys.get(self.key))

    def read(self, entry: Entry) -> Keys:
        return {self.key: True} if entry else {}


@dataclass(frozen=True)
class OneOf(Field):
    """The first of the `options` is what a file means by leaving the key out."""

    options: Mapping[str, str]

    def entry(self, keys: Keys) -> Entry:
        return str(keys.get(self.key, next(iter(self.options))))

    def read(self, entry: Entry) -> Keys:
        if entry not in self.options:
            raise BlankError("Choose one of these.")
        return {self.key: entry}


@dataclass(frozen=True)
class OnTheTable(OneOf):
    """Which of some other keys a step uses, if any. Only clearing the table is written down."""

    def entry(self, keys: Keys) -> Entry:
        if keys.get("cards") == NO_CARDS:
            return NO_CARDS if NO_CARDS in self.options else ""
        return next((key for key in reversed(list(self.options)) if keys.get(key)), "")

    def read(self, entry: Entry) -> Keys:
        return {"cards": NO_CARDS} if entry == NO_CARDS else {}


@dataclass(frozen=True)
class SomeOf(Field):
    """A file means all of the `options` by leaving the key out."""

    options: Mapping[str, str]

    def entry(self, keys: Keys) -> Entry:
        return tuple(map(str, keys.get(self.key) or self.options))

    def read(self, entry: Entry) -> Keys:
        assert isinstance(entry, tuple)
        if not entry:
            raise BlankError(self.needed)
        return {} if set(entry) == set(self.options) else {self.key: list(entry)}


@dataclass(frozen=True)
class AnswerList(Field):
    """The answers to one's own question, and which is right. Blank boxes are passed over."""

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, "right"

    def entry(self, keys: Keys) -> Entry:
        options, right = tuple(keys.get(self.key, ())), keys.get("right", 0)
        return Answers(options, right - 1 if 0 < right <= len(options) else None)

    def read(self, entry: Entry) -> Keys:
        assert isinstance(entry, Answers)
        tidy = (" ".join(option.split()) for option in entry.options)
        filled = {place: option for place, option in enumerate(tidy) if option}
        if len(filled) < FEWEST_OPTIONS:
            raise BlankError("Write at least two answers to choose from.")
        if entry.right is None or entry.right not in filled:
            raise BlankError("Press Right beside the answer that is right.")
        return {self.key: list(filled.values()), "right": list(filled).index(entry.right) + 1}


def _number(text: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"-?[0-9]{1,9}", text) and least <= int(text) <= most):
        raise UnreadableError(f"{quoted(text)} is not a whole number from {least} to {most}.")
    return int(text)
