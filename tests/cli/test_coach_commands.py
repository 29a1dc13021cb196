import io
import json
import subprocess
import sys

import pytest

DEALT = ["2C", "4D", "7H", "8C", "TS", "QH"]
THROW = {"hand": DEALT, "dealer": False, "scores": [12, 20]}
PLAY = THROW | {
    "hand": ["2C", "7H", "8C"],
    "thrown": ["TS", "QH"],
    "starter": "6S",
    "played": [{"by": "me", "card": "4D"}, {"by": "them", "card": "9S"}],
    "series": ["4D", "9S"],
}


@pytest.fixture
def engine(command, monkeypatch):
    def ask(questions, *flags):
        lines = (q if isinstance(q, bytes) else json.dumps(q).encode() for q in questions)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        outcome = command("engine", *flags)
        return outcome, [json.loads(line) for line in outcome.out.splitlines()]

    return ask


@pytest.mark.parametrize(
    ("flags", "last"), [(["--dealer"], "net"), (["--pone", "--score", "95-102"], "win")]
)
def test_discard_ranks_by_its_last_figure(command, flags, last):
    keeps = command("discard", *DEALT, *flags, "--json").json["keeps"]
    assert set(keeps[0]) == {"keep", "throw", "hand", "crib", "pegging", "net", last}
    assert [k[last] for k in keeps] == sorted((k[last] for k in keeps), reverse=True)
    assert "Ranked by" in command("discard", *DEALT, *flags).out


@pytest.mark.parametrize(
    "flags", ["--score 5-6", "--dealer --pone", "--pone --score 95", "--pone --score 121-4"]
)
def test_discard_refuses(command, flags):
    outcome = command("discard", *DEALT, *flags.split())
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)


def test_discard_without_a_role_does_not_load_numpy():
    args = [sys.executable, "-X", "importtime", "-m", "cribtutor", "discard", *DEALT]
    assert "numpy" not in subprocess.run(args, capture_output=True, text=True, check=True).stderr


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_the_engine_answers_each_line(engine, level):
    outcome, (throw, play) = engine([THROW, b"", PLAY], "--level", level)
    assert (outcome.status, play) == (0, {"play": "2C"})
    assert len(set(throw["throw"]) & set(DEALT)) == 2


@pytest.mark.parametrize(
    "bad",
    [
        b"hello",
        b'{"hand": ["\xff"], "dealer": true}',
        [],
        {"hand": DEALT},
        THROW | {"hand": DEALT[:5]},
        THROW | {"hand": ["2C", *DEALT[:5]]},
        THROW | {"hand": ["ZZ", *DEALT[:5]]},
        THROW | {"scores": [121, 0]},
        PLAY | {"hand": ["2C"]},
        PLAY | {"thrown": ["TS"]},
        PLAY | {"series": ["KD"]},
    ],
)
def test_the_engine_names_a_bad_line_and_goes_on(engine, bad):
    outcome, answers = engine([bad, PLAY])
    assert (outcome.status, [list(answer) for answer in answers]) == (2, [["error"], ["play"]])
    assert outcome.err.startswith("cribtutor: Line 1: ")
