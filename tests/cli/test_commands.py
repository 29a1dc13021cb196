import ctypes
import errno
import os
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cribtutor import __version__
from cribtutor.learning.sheets.order import SHEET_TOPICS
from tests.samples import CASES, SEVENTEEN


def in_a_process(*args, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, env=env)


@pytest.mark.parametrize("case", [c for c in CASES if "args" in c], ids=lambda case: case["id"])
def test_cases(command, case):
    outcome = command(*case["args"], "--json")
    if case.get("refused"):
        assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
        return
    got = outcome.json
    if "same_as" in case:
        assert got == command(*case["same_as"], "--json").json
        return
    if "plays" in got:
        got = {
            key: [play[key.replace("seats", "seat")] for play in got["plays"]]
            for key in case["expect"]
        }
    assert {key: got[key] for key in case["expect"]} == case["expect"]


def test_score_as_json(command):
    assert command("score", "jh", "--json", "2c", "--crib", "4d", "8s", "qh").json == {
        "hand": ["2C", "4D", "8S", "JH"],
        "starter": "QH",
        "total": 1,
        "heels": False,
        "combinations": [{"kind": "nobs", "cards": ["JH"], "points": 1}],
    }


@pytest.mark.parametrize(
    ("claim", "correct"),
    [
        (["--total", 17], True),
        (["--total", 13], False),
        (["--subtotals", "8,2,6,0,1"], True),
        (["--subtotals", " 8, 2, 6, 0, 1 "], True),
        (["--subtotals", "6,4,6,0,1"], False),
    ],
)
def test_check_exits_0_right_or_wrong(command, claim, correct):
    outcome = command("check", SEVENTEEN, *claim, "--json")
    assert (outcome.status, outcome.json["correct"], outcome.json["total"]) == (0, correct, 17)


def test_peg_as_json(command):
    result = command("peg", "4 6 5h", "--json").json
    assert result["points"] == [5, 0]
    assert result["plays"][2] == {
        "seat": 0,
        "card": "5H",
        "total": 15,
        "points": 5,
        "reasons": ["fifteen", "run of 3"],
    }


def test_discard_odds_and_lessons_as_json(command):
    keeps = command("discard", "5h 5d jh 6c 7c 9s", "--json").json["keeps"]
    assert len(keeps) == 15
    assert keeps[0] == {"keep": ["5D", "5H", "6C", "7C"], "throw": ["9S", "JH"], "hand": 564 / 46}
    assert len(command("odds", "--crib", "--json").json["counts"]) == 30
    lessons = command("lessons", "--json").json["lessons"]
    assert {"id": "twenty-nine", "title": "The 29 hand", "steps": 9} in lessons


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["score", SEVENTEEN], "A double run: two runs"),
        (["score", "555J5"], "flush and nobs were not counted"),
        (["score", "2C 4D 6S 8H JH"], "his heels"),
        (["check", SEVENTEEN, "--total", 13], "likely missed"),
        (["peg", "K Q 9 go go"], "Go for 1"),
        (["discard", "555JQK"], "46 starters"),
        (["odds"], "12,994,800"),
        (["lessons"], "The scratchpad"),
    ],
)
def test_output_for_a_person(command, args, words):
    assert words in command(*args).out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["check", SEVENTEEN], "--total"),
        (["check", SEVENTEEN, "--total", -1], "cannot be -1"),
        (["check", SEVENTEEN, "--subtotals", "8,2"], "Give 5 subtotals"),
        (["check", SEVENTEEN, "--subtotals", "8,2,six,0,1"], "“six” is not a number"),
        (["peg", "K Q 8 4"], "Move 4: 4 on 28 makes 32"),
        (["peg"], "No cards"),
        (["discard", SEVENTEEN], "Too few cards"),
        (["score", SEVENTEEN, "--crab"], "--crab"),
        (["lessons", "check"], "Name the file"),
        (["lessons", "check", "nowhere.toml"], "does not exist"),
        (["--lesson", "nope"], "no lesson “nope”"),
        (["--screen", "nope"], "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, args, words):
    outcome = command(*args)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert words in outcome.err


def test_version_and_help():
    assert in_a_process("-m", "cribtutor", "--version").stdout == f"cribtutor {__version__}\n"
    assert "--subtotals" in in_a_process("-m", "cribtutor", "check", "--help").stdout


def test_scoring_loads_neither_qt_nor_numpy():
    imports = in_a_process("-X", "importtime", "-m", "cribtutor", "score", SEVENTEEN).stderr
    assert "cribtutor.rules.show" in imports
    assert "PySide6" not in imports
    assert "numpy" not in imports


def test_a_console_without_suit_symbols_gets_letters():
    result = in_a_process("-m", "cribtutor", "score", SEVENTEEN, PYTHONIOENCODING="ascii")
    assert "Read as JH 5D 4C 6S + 5H" in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_the_window_says_when_there_is_no_display():
    result = in_a_process("-m", "cribtutor")
    assert result.returncode == 1
    assert "needs a display" in result.stderr


def test_a_card_past_31_is_refused_with_the_flag_that_would_allow_it(command):
    outcome = command("peg", "K Q 8 5")
    assert (outcome.status, "--implied-gos" in outcome.err) == (2, True)


def test_peg_notes_a_renege_and_nothing_else(command):
    assert (
        command("peg", "K Q 8 go go 2", "--json").json["note"].startswith("Player 2 said go on 28")
    )
    assert "note" not in command("peg", "K Q 8 go go 4", "--json").json


@pytest.mark.parametrize(("starred", "role"), [("64*-61", "--dealer"), ("64 – *61", "--pone")])
def test_a_star_marks_the_dealer(command, starred, role):
    def discard(*flags):
        return command("discard", "5 6 9 Q Q K", "--json", "--score", *flags)

    assert discard(starred).json == discard("64-61", role).json
    other = "--pone" if role == "--dealer" else "--dealer"
    assert (discard(starred, other).status, discard("64*-61*").status) == (2, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a shell, and /dev/full.")
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        (
            "odds >/dev/full",
            1,
            "cribtutor: The output cannot be written: No space left on device.\n",
        ),
        (
            "--help >/dev/full",
            1,
            "cribtutor: The output cannot be written: No space left on device.\n",
        ),
        ("odds >&-", 0, ""),
        ("score x 2>&-", 2, ""),
        ("score x 2>/dev/full", 2, ""),
    ],
)
def test_a_stream_that_takes_nothing_gives_no_traceback(line, status, said):
    shell = f"{shlex.quote(sys.executable)} -m cribtutor {line}"
    env = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(shell, shell=True, capture_output=True, text=True, env=env)
    assert (done.returncode, done.stderr) == (status, said)


@pytest.mark.parametrize(
    "line", ["games", "lessons check shut/x", "shut/x.crib", "worksheet --output shut/x"]
)
def test_a_folder_that_cannot_be_entered_is_named(command, monkeypatch, line):
    """Whoever runs the tests may be allowed in everywhere, so the refusal is staged."""

    def refusing(method):
        def refuse(path, *args, **options):
            if {"shut", "home"} & set(path.parts[-2:]):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return method(path, *args, **options)

        return refuse

    monkeypatch.setattr(Path, "stat", refusing(Path.stat))
    monkeypatch.setattr(Path, "open", refusing(Path.open))
    outcome = command(*line.split())
    assert (outcome.status, outcome.err.count("\n"), "denied" in outcome.err) == (2, 1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signal to send.")
def test_an_interrupt_while_qt_loads_ends_quietly(tmp_path):
    interrupting = (
        "import signal, sys\n"
        "def hook(event, args):\n"
        "    if event == 'import' and args[0].startswith('shibokensupport'):\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(hook)\n"
        "from cribtutor.cli import main\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    done = in_a_process("-c", interrupting, "worksheet", "--output", str(tmp_path / "x.pdf"))
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (130, "", [])


def test_a_reader_that_has_gone_is_no_failure():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "cribtutor", "score", SEVENTEEN]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_nor_is_it_when_it_is_called_invalid_as_on_windows():
    program = (
        "import errno, sys\n"
        "from cribtutor.cli import main\n"
        "def write(text): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "sys.stdout.write = write\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    done = in_a_process("-c", program, "score", SEVENTEEN)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_windowed_program_shows_why_it_cannot_start(command, monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, words, title, icon: boxes.append(words))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (command("gone.crib").status, boxes) == (2, [])
    monkeypatch.setattr(sys, "__stderr__", None)
    command("gone.crib")
    assert boxes == ["gone.crib is neither a command nor a file."]


def test_the_help_for_a_worksheet_names_every_topic():
    usage = "".join(in_a_process("-m", "cribtutor", "worksheet", "--help").stdout.split())
    assert [topic for topic in SHEET_TOPICS if topic not in usage] == []
