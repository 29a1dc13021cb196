import doctest
import re
import shlex
from collections import Counter
from importlib import import_module

import pytest

from cribtutor.activities.lessons.steps import check_lesson_file
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.record.text import read_record
from tests.samples import ROOT, SEVENTEEN

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_readme_commands_run(command):
    lines = re.findall(r"^packaging/run (\w.*)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert {command(*shlex.split(line)).status for line in lines} == {0}


def test_the_ways_of_typing_are_one_hand():
    hands = {parse_hand(line) for line in example("learning.md", "text").splitlines()}
    assert hands == {parse_hand(SEVENTEEN)}


def test_the_example_lesson_loads(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(example("lesson-format.md", "toml"), encoding="utf-8")
    assert check_lesson_file(path).id == "first-fifteens"


def test_the_example_record_scores():
    game = read_record(example("record-format.md", "text")).journal.game
    assert game.ledger.scores == (17, 16)


def test_the_library_examples_run():
    path = str(ROOT / "docs" / "library.md")
    failed, tried = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_the_architecture_names_files_that_exist():
    paths = [
        path for path in re.findall(r"`([\w*]+/[\w/.*]*)`", ARCHITECTURE) if "NAME" not in path
    ]
    assert len(paths) > 50
    assert [p for p in paths if not [*(ROOT / "cribtutor").glob(p), *ROOT.glob(p)]] == []


def test_each_concept_is_defined_where_the_architecture_says():
    concepts = re.findall(r"^\| `([A-Z]\w+)` \|.*\| `(\S+)\.py` \|$", ARCHITECTURE, re.MULTILINE)
    assert len(concepts) > 20
    for name, path in concepts:
        assert name in vars(import_module(f"cribtutor.{path.replace('/', '.')}"))


def test_no_name_of_a_class_has_two_meanings():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "cribtutor").rglob("*.py"))
    names = Counter(re.findall(r"^class ([A-Z]\w+)", "".join(sources), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
