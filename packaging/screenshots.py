"""Poses the real window and saves the pictures that the manual shows."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from cribtutor.activities.lesson_run import LessonRun
from cribtutor.learning.lesson_files import find_lesson
from cribtutor.ui.app import make_window
from cribtutor.ui.motion import Motion
from cribtutor.ui.window import Window

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def lesson(window: Window) -> None:
    routine = find_lesson("counting-routine")
    window.open_lesson(routine)
    run = LessonRun.start(routine, step=6)
    assert run.visit.exercise is not None
    window.learn.show_run(run.worked(run.visit.exercise.show_me((4, 2, 6, 0, 1))))


def calculator(window: Window) -> None:
    window.show_screen("calculator")
    window.calculator.field.edit.setText("5h 5d jh 6c 7c 9s")


def main() -> None:
    app = QApplication([])
    window = make_window(app)
    Motion.enabled = False
    window.show()
    PICTURES.mkdir(exist_ok=True)
    for pose in (lesson, calculator):
        pose(window)
        app.processEvents()
        window.grab().save(str(PICTURES / f"{pose.__name__}.png"))


if __name__ == "__main__":
    main()
