"""Habits that work on Linux and fail elsewhere, looked for in the source."""

import ast
import re

import pytest

from tests.samples import ROOT


def sources(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@pytest.mark.parametrize(
    ("habit", "homes"),
    [
        # Windows has no local time before 1970.
        (r"\.astimezone\(", ["cribtutor/local_time.py"]),
        # macOS leaves the display black.
        (r"audience\.hide\b", []),
    ],
)
def test_it_is_done_nowhere_else(habit, homes):
    assert [name for name, text in sources("cribtutor").items() if re.search(habit, text)] == homes


def leaves_the_encoding_to_the_system(call):
    if any(keyword.arg == "encoding" for keyword in call.keywords):
        return False
    match call:
        case ast.Call(ast.Attribute(attr="read_text"), []):
            return True
        case ast.Call(ast.Attribute(attr="write_text"), [text]):
            return not (isinstance(text, ast.Constant) and text.value.isascii())
    return False


def test_text_files_are_never_left_to_the_encoding_of_windows():
    found = [
        f"{name}:{node.lineno}"
        for name, text in sources("cribtutor", "packaging", "tests").items()
        if re.search(r"\.(read|write)_text\(", text)
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and leaves_the_encoding_to_the_system(node)
    ]
    assert found == []
