"""Walks a presentation."""

from cribtutor.activities.classroom.lesson_slides import lesson_sections
from cribtutor.activities.classroom.presentation import Presentation


def slides_of(presentation):
    yield presentation.slide
    while not presentation.at_end:
        presentation.forward()
        yield presentation.slide


def presenting(lesson):
    return Presentation(lesson_sections(lesson))
