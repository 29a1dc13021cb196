"""The start beside an empty Qt window, response times, frame rate and memory, on Linux."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.schedule.skills import Skill
from cribtutor.ui.controls.exercises.claims_form import KEYS, ClaimsForm
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import milliseconds, scratch_database
from tests.ui.hands_on import Key, hole_at, open_at, press
from tests.versus import play_on

# Each program ends itself at its first paint, printing the most memory it has used.
STOP_AT_FIRST_PAINT = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

def stop():
    status = open("/proc/self/status").read()
    print(status.split("VmHWM:")[1].split()[0], flush=True)
    os._exit(0)

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, stop)
        return False

def watched_exec(app, real=QApplication.exec):
    watcher = Watcher()
    for window in app.topLevelWidgets():
        window.installEventFilter(watcher)
    return real()

QApplication.exec = watched_exec
"""
EMPTY = "app = QApplication([]); w = QWidget(); w.resize(1280, 800); w.show(); app.exec()"
OURS = "from cribtutor.cli import main; main(sys.argv[1:])"


def starts(home):
    programs = {"An empty Qt window": [EMPTY]}
    programs |= {name: [OURS, "--screen", name] for name in ("welcome", "learn", "table")}
    # An installed program keeps its bytecode, which the first of these runs writes.
    cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    results = {name: [] for name in programs}
    for _ in range(41):
        for name, (program, *args) in programs.items():
            began, env = time.perf_counter(), os.environ | cache | {"CRIBTUTOR_HOME": str(home)}
            command = [sys.executable, "-c", STOP_AT_FIRST_PAINT + program, *args]
            kilobytes = int(subprocess.check_output(command, env=env))
            results[name].append((time.perf_counter() - began, kilobytes / 1000))
    for name, runs in results.items():
        seconds, megabytes = map(median, zip(*runs, strict=True))
        # The machine's speed drifts, so each start is set against the empty one beside it.
        pairs = zip(runs, results["An empty Qt window"], strict=True)
        times = median(ours[0] / empty[0] for ours, empty in pairs)
        print(f"Start, {name}: {seconds:.2f} s ({times:.2f} times), {megabytes:.0f} MB")


def settle():
    app.processEvents()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.processEvents()


def drawn(key):
    """After a pause, as between a person's keys: a processor that has been idle is slower.

    The peg of the answer before would have landed by then.
    """
    for motion in window.findChildren(Motion):
        motion.stop()
    QTest.qWait(40)
    return milliseconds(lambda: (QTest.keyClick(window.focusWidget(), key), settle()))


def report(name, times):
    most = quantiles(times, n=10)[-1]
    print(f"{name}: median {median(times):.1f} ms, 9 in 10 {most:.1f}, worst {max(times):.1f}")


def calculator():
    window.screens.show_screen(ScreenName.CALCULATOR)
    for role, name in ((None, "by the hand alone"), (True, "with the crib")):
        window.screens["calculator"].role.choose(role)
        counting, ranking = [], []
        for rank in "23456789" * 3:
            window.screens["calculator"].field.edit.setText("jh qd kc as ")
            counting += [drawn(rank), drawn("h")]
            drawn(" ")
            ranking += [drawn("t"), drawn("s")]
        report(f"A calculator key, six cards {name}", ranking)
    report("A calculator key, five cards", counting)


def enter_count(*, wrong):
    """A wrong count is two points over, or leaves out a claim."""
    view = window.screens["practice"].player
    solution = view.sitting.exercise.task.question.solution
    if isinstance(view.form, ClaimsForm):
        for claim in solution[wrong:]:
            press(*(str(place + 1) for place in claim.places), KEYS[claim.name].lower())
        return
    for field, number in zip(view.form.fields, solution, strict=True):
        field.setText(str(number + 2 * (wrong and field is view.form.fields[0])))


def checks():
    window.screens["practice"].menu.rng.seed(0)
    for way in Way:
        window.screens["practice"].menu.way.choose(way)
        window.screens.open_drill(Skill.HANDS)
        times = defaultdict(list)
        for number in range(60):
            enter_count(wrong=number % 2 == 1)
            while not window.screens["practice"].player.sitting.exercise.settled:
                took, exercise = (
                    drawn(Key.Key_Return),
                    window.screens["practice"].player.sitting.exercise,
                )
                outcome = "wrong, with the chart" if exercise.revealed else "wrong, try again"
                times["right" if exercise.solved else outcome].append(took)
            drawn(Key.Key_Return)
        for outcome, each in times.items():
            report(f"A check by {way}, {outcome}", each)


def lesson_check():
    times = []
    for _ in range(90):
        view = open_at(window, "counting-routine", "count-it-yourself")
        for field, number in zip(view.form.fields, "42601", strict=True):
            field.setText(number)
        drawn(Key.Key_Return)
        times.append(drawn(Key.Key_Return))
    report("A check in a lesson, wrong, with the chart", times)


def frame_rate():
    window.resize(1920, 1080)
    window.screens.show_screen(ScreenName.TABLE)
    QTest.qWait(300)
    board, frames = window.screens["table"].scoreboard.board, []
    board.jump.valueChanged.connect(lambda _: frames.append(time.perf_counter()))
    window.screens["table"].scoreboard.cards[0].buttons[6].click()
    board.jump.finished.connect(app.exit)
    app.exec()
    rate = (len(frames) - 2) / (frames[-1] - frames[1])
    print(f"A peg's jump at 1920×1080: {rate:.0f} frames a second")
    report("  drawing one frame", [milliseconds(board.repaint) for _ in range(50)])
    window.resize(1280, 800)


def dragging():
    window.resize(1920, 1080)
    view = open_at(window, "counting-routine", "in-your-head")
    view.show_me.click()
    view.main.click()
    QTest.qWait(300)
    track, start = view.track, hole_at(view, view.sitting.exercise.question.pegs.back)
    QTest.mousePress(track, Qt.MouseButton.LeftButton, pos=start)
    times = [
        milliseconds(lambda x=x: (QTest.mouseMove(track, start + QPoint(x, -20)), settle()))
        for x in range(0, 900, 5)
    ]
    QTest.mouseRelease(track, Qt.MouseButton.LeftButton, pos=start)
    report("A dragged peg at 1920×1080, from a move until it is drawn", times)
    window.resize(1280, 800)


def megabytes():
    return (
        int(Path("/proc/self/status").read_text(encoding="utf-8").split("VmRSS:")[1].split()[0])
        // 1000
    )


def memory():
    marks = []
    for number in range(2000):
        if number % 20 == 0:
            window.screens.open_drill(list(Skill)[number // 20 % len(Skill)])
        view = window.screens["practice"].player
        (view.peg_for_me if view.peg_for_me.isVisible() else view.show_me).click()
        view.main.click()
        settle()
        marks += [megabytes()] * (number % 400 == 399)
    print("MB after each 400 drills:", marks)
    window.screens.show_screen(ScreenName.PLAY)
    marks = []
    for number in range(50):
        window.screens["play"].show_game(versus := Versus.start(window.database, Level.EXPERT))
        while not versus.game.over:
            play_on(versus)
            window.screens["play"].game.refresh()
            settle()
        marks += [megabytes()] * (number % 10 == 9)
    print("MB after each 10 games:", marks)


with scratch_database() as database:
    in_a_window = (calculator, checks, lesson_check, frame_rate, dragging, memory)
    wanted = sys.argv[1:] or [part.__name__ for part in (starts, *in_a_window)]
    if "starts" in wanted:
        starts(database.path.parent)
    app = QApplication([])
    window = Window(database)
    window.show()
    # With no window manager, nothing else would give it the keyboard.
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    for part in in_a_window:
        if part.__name__ in wanted:
            part()
