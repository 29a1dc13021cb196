"""A draft as a learner and a class would see it, with nothing recorded."""

from pathlib import Path

from msgspec.structs import replace

from cribtutor.activities.classroom.lesson_slides import sections_by_step
from cribtutor.activities.classroom.slides import Slide
from cribtutor.activities.editor.fields import Moment
from cribtutor.activities.lessons.sitting import LessonSitting
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.database import Database
from cribtutor.storage.files import blank


class Rehearsal:
    """Its learner has a database of their own, in memory, so no answer can reach the real one."""

    def __init__(self) -> None:
        self._database = Database(Path(), memory=blank())

    def sitting(self, lesson: Lesson, step: int, moment: Moment = Moment.ASKED) -> LessonSitting:
        """`step` counts from 0."""
        sitting = LessonSitting(Student(self._database), lesson, step)
        if sitting.exercise.task.question and moment is Moment.HINTED:
            sitting.hint()
        elif sitting.exercise.task.question and moment is Moment.ANSWERED:
            sitting.exercise = sitting.exercise.show_me()
        return sitting

    def close(self) -> None:
        self._database.close()


def slides_of(lesson: Lesson, step: int) -> tuple[Slide, ...]:
    """There are none for a step that a class skips."""
    so_far = replace(lesson, steps=lesson.steps[: step + 1])
    return tuple(slide for section in sections_by_step(so_far)[step] for slide in section.slides)
