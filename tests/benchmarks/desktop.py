"""The start beside an empty Qt window, response times, frame rate and memory, on Linux."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribtutor.activities.versus.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.learning.skills import Skill
from cribtutor.ui.window import Window
from tests.benchmarks.timing import milliseconds, scratch_database
from tests.ui.hands_on import Key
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
    for _ in range(7):
        for name, (program, *args) in programs.items():
            began, env = time.perf_counter(), os.environ | cache | {"CRIBTUTOR_HOME": str(home)}
            command = [sys.executable, "-c", STOP_AT_FIRST_PAINT + program, *args]
            kilobytes = int(subprocess.check_output(command, env=env))
            results[name].append((time.perf_counter() - began, kilobytes / 1000))
    for name, runs in results.items():
        seconds, megabytes = map(median, zip(*runs, strict=True))
        print(f"Start, {name}: {seconds:.2f} s, {megabytes:.0f} MB")


def settle():
    app.processEvents()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.processEvents()


def drawn(key):
    return milliseconds(lambda: (QTest.keyClick(window.focusWidget(), key), settle()))


def report(name, times):
    print(f"{name}: median {median(times):.1f} ms, worst {max(times):.1f} ms")


def responses():
    window.show_screen("calculator")
    QTest.qWait(200)
    counting, ranking = [], []
    for rank in "23456789":
        window.calculator.field.edit.setText("jh qd kc as ")
        settle()
        counting += [drawn(rank), drawn("h")]
        drawn(" ")
        ranking += [drawn("t"), drawn("s")]
    report("A calculator key, five cards", counting)
    report("A calculator key, six cards", ranking)
    window.open_drill(Skill.HANDS)
    checks = []
    for _ in range(30):
        window.practice.player.form.fields[0].setText("30")
        QTest.qWait(30)
        window.practice.player.form.fields[-1].setFocus()
        checks.append(drawn(Key.Key_Return))
        window.practice.player.form.fields[-1].setFocus()
        checks.append(drawn(Key.Key_Return))
        drawn(Key.Key_Return)
    report("A wrong count checked, diagnosed and saved", checks)


def frame_rate():
    window.resize(1920, 1080)
    window.show_screen("table")
    QTest.qWait(300)
    board, frames = window.table.scoreboard.board, []
    board.jump.valueChanged.connect(lambda _: frames.append(time.perf_counter()))
    window.table.scoreboard.cards[0].buttons[6].click()
    board.jump.finished.connect(app.exit)
    app.exec()
    rate = (len(frames) - 2) / (frames[-1] - frames[1])
    print(f"A peg's jump at 1920×1080: {rate:.0f} frames a second")
    report("  drawing one frame", [milliseconds(board.repaint) for _ in range(50)])
    window.resize(1280, 800)


def megabytes():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1000


def memory():
    marks = []
    for number in range(2000):
        if number % 20 == 0:
            window.open_drill(list(Skill)[number // 20 % len(Skill)])
        window.practice.player.show_me.click()
        window.practice.player.main.click()
        settle()
        marks += [megabytes()] * (number % 400 == 399)
    print("MB after each 400 drills:", marks)
    window.show_screen("play")
    marks = []
    for number in range(50):
        window.play.show_game(versus := Versus.start(window.database, Level.EXPERT))
        while not versus.game.over:
            play_on(versus)
            window.play.game.refresh()
            settle()
        marks += [megabytes()] * (number % 10 == 9)
    print("MB after each 10 games:", marks)


with scratch_database() as database:
    wanted = sys.argv[1:] or ["starts", "responses", "frame_rate", "memory"]
    if "starts" in wanted:
        starts(database.path.parent)
    app = QApplication([])
    window = Window(database)
    window.show()
    QTest.qWaitForWindowActive(window)
    for part in (responses, frame_rate, memory):
        if part.__name__ in wanted:
            part()
