import io
import json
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
