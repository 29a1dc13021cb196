"""Everything that can be presented, turned into sections."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cribtutor.activities.classroom.class_games import TEAMS, Poll, TeamTurn, out_of_hands
from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Fixed, Section, Slide
from cribtutor.activities.games.replay import frames
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.scene import NAMES, Counting, Pegging
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.questions.on_the_show import CountQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.rules.journal import Journal
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, Hand, Kind
from cribtutor.rules.words import listed

# What fits above the cards at a size that the back row can read.
_MOST_LETTERS = 360
_MOST_PARAGRAPHS = 3

Kinds = Callable[[], tuple[Kind, ...]]
# The hand with a given number, or None when there are no more.
Hands = Callable[[int], Hand | None]


def hand_list(hands: Sequence[Hand]) -> Hands:
    return lambda number: hands[number] if number < len(hands) else None


def dealt(dealing: Callable[[], Dealing]) -> Hands:
    """The dealing is asked for each time, since the teacher may move the switches meanwhile."""
    return lambda number: dealing().hand(number)


def counting(hands: Hands, kinds: Kinds) -> Presentation:
    return _of_hands(hands, lambda hand: HandSection(hand, kinds()))


def polling(hands: Hands, kinds: Kinds, seconds: int) -> Presentation:
    return _of_hands(hands, lambda hand: Poll(hand, kinds(), seconds=seconds))


def team_game(hands: Hands, kinds: Kinds) -> Presentation:
    """To 61, so that it fits in a lesson."""

    def more(so_far: Sequence[Section]) -> Section | None:
        ledger = so_far[-1].slides[-1].ledger if so_far else Ledger(target=61)
        if ledger.winner is not None or (so_far and not isinstance(so_far[-1], TeamTurn)):
            return None
        if hand := hands(len(so_far)):
            return TeamTurn(hand, kinds(), "", ledger, TEAMS, len(so_far) % len(TEAMS))
        return Fixed((out_of_hands(ledger),))

    return Presentation(more)


def _of_hands(hands: Hands, section: Callable[[Hand], Section]) -> Presentation:
    def more(so_far: Sequence[Section]) -> Section | None:
        hand = hands(len(so_far))
        return section(hand) if hand else None

    return Presentation(more)


def saved_game(journal: Journal) -> Presentation:
    agreement, sections = journal.game.agreement, list[Section]()
    ledger, names = agreement.ledger(), agreement.side_names
    for frame in frames(journal):
        game, view, title = frame.game, frame.view, f"Deal {frame.game.deal}"
        earned = game.settled
        if earned and earned.hand:
            title, side = "The crib" if earned.hand.crib else "The show", game.side(earned.seat)
            # What was pegged may differ from the count, so the pegs wait for the slide after.
            sections.append(
                HandSection(
                    earned.hand, title=title, ledger=ledger, names=names, side=side, pegs=False
                )
            )
        if isinstance(view, Counting):
            view = Counting(view.hand, "Crib" if view.hand.crib else "Hand")
        ledger = game.ledger
        sections.append(Fixed((Slide(title, view, ledger, names, frame.words, say=frame.words),)))
    return Presentation.of(sections)


def lesson(source: Lesson) -> Presentation:
    sections: list[Section] = []
    for step, opening in zip(source.steps, opening_tasks(source), strict=True):
        task: Task | None = opening
        first = replace(_slide(step.title, opening), ledger=opening.scene.ledger)
        sections.append(Fixed(tuple(_reading(first, step.text))))
        while task:
            sections += _answering(step.title, task, opening=task is opening)
            last = sections[-1].slides[-1]
            task = task.follow and task.follow(task.question and task.question.solution)
        if step.then:
            sections.append(Fixed(tuple(_reading(replace(last, count=None), step.then))))
    return Presentation.of(sections)


def _slide(title: str, task: Task, *, answered: bool = False) -> Slide:
    scene = task.after if task.after and (answered or not task.question) else task.scene
    result = task.question.explain() if task.question else None
    answer = f"{result.headline}. {result.detail}" if result else ""
    return Slide(title, scene.view, scene.ledger, NAMES, answer=answer)


def _reading(slide: Slide, text: str) -> Iterator[Slide]:
    """Long text is spread over several slides, and a chart makes way for it."""
    view = slide.view
    if isinstance(view, Counting):
        view = replace(view, chart=())
    elif isinstance(view, Pegging):
        view = replace(view, rows=())
    pages: list[list[str]] = [[]]
    for line in filter(str.strip, text.replace("\n- ", "\n\n- ").split("\n\n")):
        for paragraph in textwrap.wrap(line, _MOST_LETTERS):
            page = [*pages[-1], paragraph]
            if pages[-1] and (len("".join(page)) > _MOST_LETTERS or len(page) > _MOST_PARAGRAPHS):
                pages.append([])
            pages[-1].append(paragraph)
    for page in pages:
        words = "\n\n".join(page)
        yield replace(slide, view=view, words=words, markdown=True, say="Read this out together.")


def _answering(title: str, task: Task, *, opening: bool) -> Iterator[Section]:
    question, asked = task.question, _slide(title, task)
    before, after, view = task.scene.ledger, (task.after or task.scene).ledger, asked.view
    side, pegs = int(before.scores[1] != after.scores[1]), before != after
    if isinstance(question, CountQuestion):
        yield HandSection(question.hand, question.kinds, title, before, NAMES, side, pegs)
    elif question is None and isinstance(view, Counting) and view.chart:
        yield HandSection(view.hand, ALL_KINDS, title, before, NAMES, side, pegs)
    elif question is None or question.is_move:
        if task.news or not opening:
            yield Fixed((replace(asked, words=task.news, say=task.news),))
    else:
        prompt = ""
        if isinstance(question, NumberQuestion):
            prompt = " ".join(f"{label}?" for label in question.labels)
        elif isinstance(question, Pick):
            prompt = f"{listed(question.options, 'or')}?"
        asking = replace(asked, words=f"{task.news} {prompt}".strip(), say=question.hint)
        told = replace(_slide(title, task, answered=True), words=asked.answer, say=asked.answer)
        yield Fixed((asking, told) if asking.words else (told,))
