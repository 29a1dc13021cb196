"""Poses the real window and saves the pictures that the manual shows."""

import os
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.table import Help
from cribtutor.activities.lessons.shelf import shelf
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.sheets.order import Order
from cribtutor.rules.actions import Cut
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_card, parse_play
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.people import People
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.app import make_window
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.classes import CHECK_UP, marked_class
from tests.filming import picture_of
from tests.pupils import key_for, totals_of

_LAYOUT_PASSES = 5
PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def lesson(window: Window) -> None:
    routine = shelf().find("counting-routine")
    Bookmarks(window.database, People(window.database).current).mark(
        routine, routine.place_of("count-it-yourself")
    )
    window.screens.open_lesson(routine)
    player = window.screens["learn"].player
    player.sitting.show_me((4, 2, 6, 0, 1))
    player.show_sitting(player.sitting)


def calculator(window: Window) -> None:
    window.screens.show_screen(ScreenName.CALCULATOR)
    window.screens["calculator"].field.edit.setText("5h 5d jh 6c 7c 9s")
    window.screens["calculator"].role.buttons[True].click()


def table(window: Window) -> None:
    game = window.screens["table"].table
    game.start(Agreement(start=(82, 77), dealer=1))
    game.set_help(Help.REFEREE)
    game.do(Cut(parse_card("9")), *parse_play("KS QD 8C 3H 4C 6S 5H"))
    window.screens.show_screen(ScreenName.TABLE)


def camera(window: Window) -> None:
    """Its picture of a hand is also what `check-bundle` reads."""
    picture_of("2H 3H 5H JH", "3D").save(photo := PICTURES / "hand.jpg")
    window.screens["table"].table.start(Agreement(start=(82, 77)))
    window.screens["table"].table.set_help(Help.BOARD)
    slot, reading = window.screens["table"].scoreboard.camera, QEventLoop()
    slot.seen.connect(reading.quit)
    slot.read_photo(photo)
    reading.exec()


def presenter(window: Window) -> None:
    window.screens.show_screen(ScreenName.CLASSROOM)
    window.screens["classroom"].tabs.buttons["hands"].click()
    hands = window.screens["classroom"].hands
    hands.source.buttons[False].click()
    hands.own.field.edit.setText("4C 5D 6S JH 5H")
    hands.count.click()
    console = window.screens["classroom"].console
    console.audience.close()
    console.notes.private.setChecked(True)
    for _ in range(4):
        console.forward.click()


def groups(window: Window) -> None:
    """A simulated class."""
    key, rng = key_for(Order.from_code(CHECK_UP)), Random(1)
    habits = ((Mistake.LONG_FIFTEENS,), (), (Mistake.SINGLE_RUN,), (), (Mistake.LONG_FIFTEENS,))
    rows = [totals_of(key, held, rng) for held in islice(cycle(habits), 24)]
    marked_class(window.database, *rows, names=[f"Pupil {n + 1}" for n in range(len(rows))])
    window.screens.show_screen(ScreenName.GROUPS)


def main() -> None:
    app = QApplication([])
    window = make_window(app)
    Motion.enabled = False
    window.show()
    PICTURES.mkdir(exist_ok=True)
    for pose in (lesson, calculator, table, camera, presenter, groups):
        pose(window)
        for _ in range(_LAYOUT_PASSES):
            app.processEvents()
        window.grab().save(str(PICTURES / f"{pose.__name__}.png"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["CRIBTUTOR_HOME"] = folder
        main()
