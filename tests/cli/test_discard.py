import subprocess
import sys

import pytest

DEALT = ["2C", "4D", "7H", "8C", "TS", "QH"]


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
