"""A lesson, some practice or a count in a game, as it is heard."""

from collections.abc import Iterator
from typing import NamedTuple

from cribtutor.activities.aloud.bulletin import Bulletin, Ear, Phrase, Sound, phrases
from cribtutor.activities.aloud.cards import cards_changed, count_shown
from cribtutor.activities.aloud.wording import cards_in, pegs_of, scores_of, unmarked
from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.recap import Recap
from cribtutor.activities.lessons.sitting import Sitting
from cribtutor.activities.scene import NAMES, Pegging, Spread, View
from cribtutor.learning.questions.marking import marked_lines
from cribtutor.learning.questions.moves import Choice
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick
from cribtutor.learning.schedule.skills import title_of
from cribtutor.rules.words import listed
from cribtutor.storage.bookmarks import MOST_STARS


class _Page(NamedTuple):
    """All that a sitting shows at one moment."""

    exercise: Exercise
    title: str
    text: str
    heading: str
    progress: tuple[int, int]


class SittingReporter:
    """It tells only what the exercise shows, so it cannot be ahead of the learner."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._told: _Page | None = None

    def news(self) -> Bulletin:
        before, page = self._told, self._page
        self._told = page
        if before and before.exercise is page.exercise:
            return Bulletin()
        same_step = before and (before.progress, before.title) == (page.progress, page.title)
        counted = before.exercise.scene.view if before else None
        told = self._phrases(before if same_step else None, page, counted)
        sounds = _sounds(before.exercise, page.exercise) if before else ()
        return Bulletin(tuple(told), tuple(sounds), moved_on=True)

    def whole(self) -> Bulletin:
        return Bulletin(tuple(self._phrases(None, self._page, None)), moved_on=True)

    @property
    def _page(self) -> _Page:
        sitting = self._sitting
        return _Page(
            sitting.exercise, sitting.title, sitting.text, sitting.heading, sitting.progress
        )

    def _phrases(self, before: _Page | None, page: _Page, counted: View | None) -> Iterator[Phrase]:
        """`before` is of the same step. A hand that was just `counted` is not counted again."""
        exercise, scene = page.exercise, page.exercise.scene
        was = before.exercise if before else None
        view_before = was.scene.view if was else None
        fresh = was is None or was.task.scene is not exercise.task.scene
        if before is None:
            yield Phrase(page.heading)
            yield Phrase(page.title, Ear.READERS)
        if was is None or fresh or exercise.news != was.news:
            yield Phrase(exercise.news, Ear.ALL)
        text = Phrase(unmarked(page.text), Ear.READERS)
        if before is None:
            yield text
        if not (was and was.owned_up is not None and exercise.owned_up is not None):
            yield from _feedback(exercise)
        no_cards = isinstance(scene.view, Spread) and not cards_in(scene.view, backs=False)
        if not no_cards:
            yield from cards_changed(view_before, scene.view)
        yield from count_shown(counted, scene.view)
        if before and page.text != before.text:
            yield text
        if self._sitting.uses_the_board and not (was and was.scene.ledger == scene.ledger):
            yield from _board(exercise, moved=was is not None, alone=no_cards)
        if fresh and not exercise.settled:
            yield _asked(exercise)


class RecapReporter:
    def __init__(self, recap: Recap) -> None:
        self._recap = recap

    def news(self) -> Bulletin:
        return self.whole()

    def whole(self) -> Bulletin:
        recap = self._recap
        stars = f"{recap.stars} of {MOST_STARS} stars" if recap.stars else ""
        lessons = (recap.heading, recap.title, stars, recap.words, *map(unmarked, recap.takeaways))
        growth = (f"{title_of(each.skill)}: {each.now}%" for each in recap.growth)
        missed = (f"To try again: {each.remark}" for each in recap.missed)
        return Bulletin(
            (*phrases(lessons, Ear.READERS), *phrases((*growth, *missed))), moved_on=True
        )


def _feedback(exercise: Exercise) -> Iterator[Phrase]:
    if not (told := exercise.feedback):
        return
    yield Phrase(told.headline, Ear.ALL if exercise.revealed else Ear.READERS)
    question, cause = exercise.question, exercise.cause
    if exercise.revealed and exercise.owned_up is None and isinstance(question, NumberQuestion):
        lines = marked_lines(question, exercise.answer, solved=exercise.solved)
        yield from phrases(line.spoken for line in lines if len(lines) > 1 and not line.good)
    yield from phrases((cause.headline, cause.message) if cause else (told.detail,), Ear.READERS)
    yield Phrase(told.figures)


def _board(exercise: Exercise, *, moved: bool, alone: bool) -> list[Phrase]:
    """The back pegs matter when one is to be moved, or the board is all that there is to see."""
    ledger = exercise.scene.ledger
    pegging = isinstance(exercise.task.question, PegQuestion)
    if not moved and any(ledger.scores) and (alone or pegging):
        return phrases(pegs_of(NAMES, ledger))
    return [Phrase(scores_of(NAMES, ledger.scores), Ear.ALL if moved else Ear.SCREEN_READER)]


def _asked(exercise: Exercise) -> Phrase:
    """The part of a question that is on its form, and not in its text."""
    match exercise.question:
        case Pick(options=options) | Choice(options=options):
            return Phrase(f"Choose: {listed(options, 'or')}", Ear.READERS)
        case NumberQuestion(labels=labels) if len(labels) > 1:
            return Phrase(f"Enter: {listed(labels)}")
    return Phrase("")


def _sounds(before: Exercise, exercise: Exercise) -> Iterator[Sound]:
    if exercise.solved and not before.settled and not exercise.question.is_move:
        yield Sound.RIGHT
    if _cards_down(exercise) > _cards_down(before):
        yield Sound.CARD
    if sum(exercise.scene.ledger.scores) > sum(before.scene.ledger.scores):
        yield Sound.PEG


def _cards_down(exercise: Exercise) -> int:
    view = exercise.scene.view
    return len(view.play.played) + bool(view.pending) if isinstance(view, Pegging) else 0
