"""Checking a draft: what is wrong with which field, and as much of a lesson as can be shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cribtutor.activities.editor.fields import BlankError, Cards, Keys, Number
from cribtutor.activities.editor.pages import (
    GOING_ON,
    STARTING,
    Pages,
    cards_typed,
    read_page,
    shown_fields,
    step_from,
)
from cribtutor.activities.editor.topic_names import ON_A_PLAY
from cribtutor.activities.lessons.steps import staged
from cribtutor.activities.lessons.topics import NothingInProgressError
from cribtutor.learning.course.draft_format import Answers, Page
from cribtutor.learning.course.lesson_format import FEWEST_OPTIONS, AnyStep, Lesson
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import CribbageError

WHOLE_PAGE = ""
UNTITLED = "Untitled lesson"

_UNWRITTEN = {"title": "Your heading", "text": "Your words go here."}
_WORDS = ("title", "text", "then", "room.")
# A refusal names a key of the file, which the editor calls something else.
_SPOKEN = {"options": "answers", "only": "Your choice"}
_KEY = re.compile(r"`(\w+)`")
_CARD = re.compile(r"\w+[♣♦♥♠]")


@dataclass(frozen=True, slots=True)
class Problem:
    """It is `blank` if something is only not filled in yet."""

    words: str
    blank: bool = False


@dataclass(frozen=True, slots=True)
class Proof:
    """`problems` has each page's, by the key of the field that they are about.

    The `lesson` can always be played: steps that cannot be set out are only `sketched` in it.
    With no problems, it is the lesson to save.
    """

    lesson: Lesson
    problems: tuple[dict[str, Problem], ...]
    sketched: frozenset[int]

    @property
    def unfinished(self) -> list[int]:
        """The pages that have a problem."""
        return [place for place, problems in enumerate(self.problems) if problems]


def proof_of(pages: Pages) -> Proof:
    keys, refusals = zip(*map(read_page, pages), strict=True)
    problems = tuple(
        {key: Problem(str(error), isinstance(error, BlankError)) for key, error in each.items()}
        for each in refusals
    )
    # A step can do without its words for now, but not without its cards.
    broken = {n for n in range(1, len(pages)) if problems[n].keys() - _UNWRITTEN.keys()}
    steps = [
        _stand_in(pages[n], keys[n])
        if n in broken
        else step_from(pages[n].kind, _UNWRITTEN | keys[n])
        for n in range(1, len(pages))
    ]
    # They give way one at a time, since those that follow may then stand or fall.
    while fault := _first_fault(steps):
        number, error = fault
        problems[number].update(_echo(pages, number, broken) or _placed(error, pages[number]))
        steps[number - 1] = _stand_in(pages[number], keys[number])
        broken.add(number)
    cover = {"id": "draft", "title": UNTITLED} | keys[0]
    return Proof(Lesson(**cover, steps=tuple(steps)), problems, frozenset(broken))


def _echo(pages: Pages, number: int, broken: set[int]) -> dict[str, Problem]:
    """A step that goes on from a broken one cannot be judged."""
    page = pages[number]
    on_a_play = page.entries.get("about") in ON_A_PLAY and not page.entries["given"]
    if not (page.kind in GOING_ON or on_a_play):
        return {}
    start = max((n for n in range(number) if pages[n].kind in STARTING), default=0)
    causes = [n for n in broken if start <= n < number and pages[n].kind in STARTING + GOING_ON]
    if not causes:
        return {}
    words = f"This step goes on from step {min(causes)}, so finish that one first."
    return {WHOLE_PAGE: Problem(words, blank=True)}


def _first_fault(steps: Sequence[AnyStep]) -> tuple[int, CribbageError] | None:
    outcomes = enumerate(staged(steps), start=1)
    return next(((n, each) for n, each in outcomes if isinstance(each, CribbageError)), None)


def _stand_in(page: Page, keys: Keys) -> AnyStep:
    """A step that cannot fail: the page's words, with such cards and answers as it has so far."""
    sound = _UNWRITTEN | {key: value for key, value in keys.items() if key.startswith(_WORDS)}
    fields = (each for each in shown_fields(page) if isinstance(each, Cards))
    cards = next((cards_typed(page.entries[each.key]) for each in fields), ())
    if cards and page.kind not in GOING_ON:
        sound["cards"] = labels(cards)
    if isinstance(answers := page.entries.get("options"), Answers):
        options = list(dict.fromkeys(filter(str.strip, answers.options)))
        if len(options) >= FEWEST_OPTIONS:
            return step_from("choice", sound | {"options": options, "right": 1})
    return step_from("read", sound)


def _placed(error: CribbageError, page: Page) -> dict[str, Problem]:
    """The rules know no fields, so it goes by the key or the card that their refusal names."""
    fields = {field.key: field for field in shown_fields(page)}
    words = str(error)
    if named := [key for key in _KEY.findall(words) if key in fields]:
        return {named[0]: Problem(_KEY.sub(lambda key: _SPOKEN.get(key[1], key[1]), words))}
    if isinstance(error, NothingInProgressError):
        return {WHOLE_PAGE: Problem(words)}
    filled = [each for each in fields.values() if page.entries[each.key]]
    cards = [each for each in filled if isinstance(each, Cards)]
    holding = [
        each
        for each in cards
        if any(
            card in each.understand(str(page.entries[each.key])) for card in _CARD.findall(words)
        )
    ]
    numbers = [each for each in filled if isinstance(each, Number)]
    suspects = [*reversed(holding), *numbers, *cards]
    return {suspects[0].key if suspects else WHOLE_PAGE: Problem(words)}
