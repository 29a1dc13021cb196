"""A lesson as it is taught to a class: each question asked once, and then its answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.lesson_ballots import are_numbers, ballot_for
from cribtutor.activities.classroom.lesson_questions import answer_to, answered_scene, prompt_for
from cribtutor.activities.classroom.pages import as_markdown, pages_of
from cribtutor.activities.classroom.slides import Fixed, Section, Sight, Slide
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.lessons.topics import IDLE
from cribtutor.activities.scene import NAMES, OPPONENT, YOU, Counting, Scene
from cribtutor.learning.counting.verdict import Row
from cribtutor.learning.course.lesson_format import (
    AnyStep,
    AskStep,
    CardStep,
    CountStep,
    KeepStep,
    Lesson,
    PegStep,
    ReadStep,
    RoundStep,
)
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.learning.questions.on_the_show import CountQuestion, TotalQuestion
from cribtutor.learning.questions.question import Pick, Question
from cribtutor.rules.cards import Cards
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, Hand

BOARD_TOPICS = frozenset(
    ("to-go", "landing", "back-peg", "last-score", "gap", "skunk", "match-points", "winner")
)

_TAKEAWAYS = "Take to the table"
_THE_END = "That is the end of the lesson."
_SAY_AT_THE_END = "Ask for one thing that they will do differently in their next game."
_OWN_DEAL = "Pair up, shuffle, and play a deal of your own: **throw, cut, play, count**."
_SAY_FOR_A_DEAL = "Give each pair a deck and a board. Have them say every total aloud."
_HINT = "Give them time to think. If they need a hint: “{hint}”"
_CHOICES = "Is it **{others}** or **{last}**?"
_ANSWER = "{headline}. {detail}"
_SHOWN_ANSWER = "**{headline}.**"

# A combination that the class has counted: the five cards, its name, and its own cards.
_Counted = tuple[Cards, str, Cards]


def lesson_sections(lesson: Lesson) -> list[Section]:
    """Every step, and then the takeaways."""
    sections = [section for step in sections_by_step(lesson) for section in step]
    if not sections:
        raise IllegalError("Every step of this lesson is left out for a class.")
    return [*sections, Fixed((_closing(lesson, sections[-1].slides[-1].ledger),))]


def sections_by_step(source: Lesson) -> list[tuple[Section, ...]]:
    """The sections of each step in turn. A step that a class skips has none."""
    steps: list[tuple[Section, ...]] = []
    counted: set[_Counted] = set()
    ledger = Ledger()
    taught = structs.replace(source, steps=tuple(map(_as_taught, source.steps)))
    for step, opening in zip(source.steps, opening_tasks(taught), strict=True):
        runs = [] if step.room.skip else list(_Staging(step, counted).runs(opening, ledger))
        ledger = runs[-1][-1].ledger if runs else ledger
        steps.append(tuple(Fixed(tuple(run)) for run in runs))
    return steps


def _as_taught(step: AnyStep) -> AnyStep:
    """A count that the class skips leaves its hand on the table, and moves no peg."""
    if not (step.room.skip and isinstance(step, CountStep)):
        return step
    return ReadStep(
        title=step.title, text=step.text, scores=step.scores, hand=step.hand, crib=step.crib
    )


def _closing(lesson: Lesson, ledger: Ledger) -> Slide:
    title = _TAKEAWAYS if lesson.takeaways else lesson.title
    words = "\n".join(f"- {line}" for line in lesson.takeaways) or _THE_END
    return Slide(title, None, ledger, NAMES, words, markdown=True, say=_SAY_AT_THE_END)


@dataclass(frozen=True)
class _Staging:
    """One step as runs of slides, a run for each question. `counted` grows with the lesson."""

    step: AnyStep
    counted: set[_Counted]

    def runs(self, opening: Task, ledger: Ledger) -> Iterator[list[Slide]]:
        """`ledger` is the board as the class last saw it."""
        room = self.step.room
        if isinstance(self.step, RoundStep):
            closing = self._slide(Scene(ledger, IDLE), room.text or _OWN_DEAL)
            yield [replace(closing, say=room.ask or _SAY_FOR_A_DEAL)]
            return
        tasks = list(_watched(opening))
        *lead_in, words = pages_of(room.text or self.step.text)
        if lead_in:
            yield [self._slide(tasks[0].scene, page) for page in lead_in]
        # Words written for the room say for themselves what has just happened.
        words = words if room.text else _paragraphs(tasks[0].news, words)
        for task, following in zip(tasks, (*tasks[1:], None), strict=True):
            first, *rest = self._run(task, words, "" if following else room.then or self.step.then)
            if task is tasks[0] and room.ask:
                first = replace(first, say=room.ask)
            words = following.news if following else ""
            if following and task.question and _scores_nothing(task.question):
                # Such an answer is too slight for a slide, so it opens the next one.
                rest.pop()
                words = f"{task.question.explain().detail} {words}"
            yield [first, *rest]

    def _run(self, task: Task, words: str, then: str) -> list[Slide]:
        if task.question:
            return self._asking(task, task.question, words, then)
        view = task.scene.view
        if task.after and isinstance(view, Counting):
            told = TotalQuestion(view.hand)
            first = self._slide(task.scene, words, told)
            return [first, *self._counting(task, view, told, then)]
        scene = task.after or task.scene
        # A hand that is only shown is not counted, though the teacher is told what it is worth.
        worth = TotalQuestion(view.hand) if isinstance(view, Counting) and view.chart else None
        pages = [words, *pages_of(then)] if then else [words]
        return [self._slide(scene, page, worth) for page in pages]

    def _asking(self, task: Task, question: Question[Any], words: str, then: str) -> list[Slide]:
        words = words if "?" in words else _paragraphs(words, prompt_for(question))
        if isinstance(question, Pick) and are_numbers(question.options):
            *others, last = question.options
            words = _paragraphs(words, _CHOICES.format(others=", ".join(others), last=last))
        asked = replace(
            self._slide(task.scene, words, question),
            say=_HINT.format(hint=question.hint) if question.hint else "",
            ballot=ballot_for(question),
        )
        view = task.scene.view
        if not isinstance(view, Counting):
            return [asked, *self._answers(answered_scene(task), question, then)]
        if isinstance(question, CountQuestion):
            return [asked, *self._counting(task, view, question, then)]
        # The answer rests on a count, as with muggins, so the hand is counted before any peg moves.
        count = self._counting(Task(task.scene), view, TotalQuestion(view.hand), "")
        working = [replace(slide, answer=asked.answer) for slide in count if slide.lifting]
        return [asked, *working, *self._answers(answered_scene(task), question, then)]

    def _answers(self, scene: Scene, question: Question[Any], then: str) -> list[Slide]:
        """The step's own last words take the place of the engine's reason."""
        verdict = answer_to(question)
        first, *more = pages_of(then or as_markdown(verdict.detail))
        shown = _paragraphs(_SHOWN_ANSWER.format(headline=as_markdown(verdict.headline)), first)
        return [self._slide(scene, page, question) for page in (shown, *more)]

    def _counting(
        self, task: Task, view: Counting, question: CountQuestion[Any], then: str
    ) -> list[Slide]:
        """A slide for each combination that is new to the class, the total, and any pegging."""
        before, after = task.scene.ledger, (task.after or task.scene).ledger
        side = YOU if before.scores[OPPONENT] == after.scores[OPPONENT] else OPPONENT
        section = HandSection(
            view.hand, question.kinds, self.step.title, before, NAMES, side, before != after
        )
        notes = self._slide(task.scene, "", question)
        slides = [
            replace(slide, view=_labeled(slide, view.label), answer=notes.answer, watch=notes.watch)
            for slide in section.reveal()
        ]
        total, *pegging = (slide for slide in slides if not slide.lifting)
        lifts = [slide for slide in slides if slide.lifting]
        rows = [_counted(view.hand, row) for row in question.explain().rows]
        new = [slide for slide, row in zip(lifts, rows, strict=True) if row not in self.counted]
        self.counted.update(rows)
        if then:
            return [*new, *self._answers(Scene(total.ledger, view), question, then), *pegging]
        # A lone combination is its own total, unless the point is that the hand has nothing else.
        lone = len(new) == len(rows) == 1 and question.kinds != ALL_KINDS
        return [*new, *pegging] if lone else [*new, total, *pegging]

    def _slide(self, scene: Scene, words: str, question: Question[Any] | None = None) -> Slide:
        """The teacher's notes have the answer to the `question`."""
        view, room, answer = scene.view, self.step.room, ""
        if isinstance(view, Counting):
            view = structs.replace(view, chart=())
        if question:
            verdict = answer_to(question)
            answer = _ANSWER.format(headline=verdict.headline, detail=verdict.detail)
        return Slide(
            self.step.title,
            None if view == IDLE else view,
            scene.ledger,
            NAMES,
            words,
            markdown=True,
            answer=_paragraphs(answer, room.expect),
            watch=room.watch,
            board=_is_about_the_board(self.step),
        )


def _watched(opening: Task) -> Iterator[Task]:
    """A step's tasks as a class sees them. Its scripted moves are made for it, and not asked.

    A move is left out, and its news passed on, unless the step would open without a question. Then
    the step's words are shown beside the cards from which the move is about to be made.
    """
    task: Task | None = opening
    news = ""
    while task:
        question, news = task.question, f"{news} {task.news}".strip()
        following = task.follow and task.follow(question and question.solution)
        is_move = question is not None and question.is_move
        if not is_move or (task is opening and not (following and following.question)):
            yield replace(task, question=None if is_move else question, news=news)
            news = ""
        task = following


def _scores_nothing(question: Question[Any]) -> bool:
    return isinstance(question, CallQuestion) and not question.played.points


def _is_about_the_board(step: AnyStep) -> bool:
    match step:
        case AskStep():
            return step.about in BOARD_TOPICS
        case KeepStep() | CardStep():
            return step.to_win
        case ReadStep():
            return step.scores is not None
    return isinstance(step, PegStep)


def _counted(hand: Hand, row: Row) -> _Counted:
    """Sorted, since it is the same combination whichever card is the starter."""
    return tuple(sorted(hand.cards)), row.name, tuple(sorted(hand.at(row.places)))


def _labeled(slide: Slide, label: str) -> Sight | None:
    return (
        structs.replace(slide.view, label=label) if isinstance(slide.view, Counting) else slide.view
    )


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())
