"""Walks a presentation."""


def slides_of(presentation):
    yield presentation.slide
    while presentation.upcoming:
        presentation.forward()
        yield presentation.slide
