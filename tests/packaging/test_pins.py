import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.samples import ROOT

PINS = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def applying(lines, **system):
    requirements = map(Requirement, lines)
    return [each for each in requirements if not each.marker or each.marker.evaluate(system)]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_dependency_has_one_pin_that_it_accepts(python):
    pins = applying(re.findall(r"^\w.*", PINS, re.MULTILINE), python_version=python)
    extras = PROJECT["optional-dependencies"]
    wanted = [*PROJECT["dependencies"], *extras["test"], *extras["bundle"]]
    for each in applying(wanted, python_version=python):
        [pin] = (pin for pin in pins if pin.name.replace("_", "-") == each.name)
        assert str(pin.specifier).removeprefix("==") in each.specifier


@pytest.mark.parametrize(
    ("python", "system", "machine", "asked_for"),
    [
        ("3.14", "linux", "x86_64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.14", "darwin", "x86_64", False),
        ("3.15", "win32", "AMD64", False),
    ],
)
def test_the_cameras_runtime_is_asked_for_only_where_it_is_made(python, system, machine, asked_for):
    wanted = applying(
        PROJECT["dependencies"],
        python_version=python,
        sys_platform=system,
        platform_machine=machine,
    )
    assert any(each.name == "onnxruntime" for each in wanted) == asked_for
