"""Walks a presentation."""

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.programs import lesson_sections


def slides_of(presentation):
    yield presentation.slide
    while not presentation.at_end:
        presentation.forward()
        yield presentation.slide


def presenting(lesson):
    return Presentation(lesson_sections(lesson))
