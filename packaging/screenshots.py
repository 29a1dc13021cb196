"""Poses the real window and saves the pictures that the manual shows."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from cribtutor.activities.lessons.shelf import shelf
from cribtutor.activities.lessons.sitting import LessonRun
from cribtutor.rules.actions import Cut
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_card, parse_play
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.app import make_window
from cribtutor.ui.shell.window import Window

_LAYOUT_PASSES = 5
PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def lesson(window: Window) -> None:
    routine = shelf().find("counting-routine")
    window.open_lesson(routine)
    run = LessonRun.start(routine, step=6)
    assert run.visit.exercise is not None
    window.learn.player.show_run(run.worked(run.visit.exercise.show_me((4, 2, 6, 0, 1))))


def calculator(window: Window) -> None:
    window.show_screen("calculator")
    window.calculator.field.edit.setText("5h 5d jh 6c 7c 9s")
    window.calculator.role.buttons[True].click()


def table(window: Window) -> None:
    game = window.table.table
    game.start(Agreement(start=(82, 77), dealer=1))
    game.set_refereeing(True)
    game.do(Cut(parse_card("9")), *parse_play("KS QD 8C 3H 4C 6S 5H"))
    window.show_screen("table")


def presenter(window: Window) -> None:
    window.show_screen("classroom")
    hands = window.classroom.hands
    hands.source.buttons[False].click()
    hands.own.field.edit.setText("4C 5D 6S JH 5H")
    hands.count.click()
    console = window.classroom.console
    console.audience.hide()
    console.notes.private.setChecked(True)
    for _ in range(4):
        console.forward.click()


def main() -> None:
    app = QApplication([])
    window = make_window(app)
    Motion.enabled = False
    window.show()
    PICTURES.mkdir(exist_ok=True)
    for pose in (lesson, calculator, table, presenter):
        pose(window)
        for _ in range(_LAYOUT_PASSES):
            app.processEvents()
        window.grab().save(str(PICTURES / f"{pose.__name__}.png"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["CRIBTUTOR_HOME"] = folder
        main()
