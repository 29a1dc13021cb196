"""A lesson as it is taught to a class."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.slides import Fixed, Section, Slide
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.scene import NAMES, Counting, Pegging
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.questions.on_the_show import CountQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick
from cribtutor.rules.show import ALL_KINDS
from cribtutor.rules.words import listed

# What fits above the cards at a size that the back row can read.
_MOST_LETTERS = 360
_MOST_PARAGRAPHS = 3


def sections_by_step(source: Lesson) -> list[tuple[Section, ...]]:
    """The sections of each step in turn. A step that a class skips has none."""
    steps = []
    for step, opening in zip(source.steps, opening_tasks(source), strict=True):
        sections: list[Section] = []
        task: Task | None = opening
        first = replace(_slide(step.title, opening), ledger=opening.scene.ledger)
        sections.append(Fixed(tuple(_reading(first, step.text))))
        while task:
            sections += _answering(step.title, task, opening=task is opening)
            last = sections[-1].slides[-1]
            task = task.follow and task.follow(task.question and task.question.solution)
        if step.then:
            sections.append(Fixed(tuple(_reading(replace(last, count=None), step.then))))
        steps.append(tuple(sections))
    return steps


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
