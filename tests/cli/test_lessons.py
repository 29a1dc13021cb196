import pytest

from cribtutor.activities.lessons.shelf import lessons_folder
from cribtutor.learning.course.lesson_files import MAX_BYTES, course
from cribtutor.shipped import shipped

GOOD = 'id = "mine"\ntitle = "Zoë’s"\n[[steps]]\nkind = "read"\ntitle = "A"\ntext = "“Hi”"\n'


@pytest.fixture
def folder():
    lessons_folder().mkdir(parents=True)
    return lessons_folder()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_saved_on_windows_loads(command, folder, encoding):
    (folder / "Mine.TOML.txt").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    assert command("lessons", "--json").json["lessons"][-1] == {
        "id": "mine",
        "title": "Zoë’s",
        "steps": 1,
    }


def test_broken_lessons_are_named_and_stop_no_other(command, folder):
    (folder / "a.toml").write_text(GOOD.replace('"A"', "“A”"), encoding="utf-8")
    (folder / "b.toml").write_bytes(b"#" * (MAX_BYTES + 1))
    (folder / "c.toml").write_text(GOOD.replace("mine", "pairs"), encoding="utf-8")
    listed, checked = command("lessons", "--json"), command("lessons", "check", folder)
    assert [lesson["id"] for lesson in listed.json["lessons"][len(course()) :]] == ["pairs-own"]
    assert (listed.status, checked.status) == (0, 2)
    assert "a.toml: line 5 has curly quotes" in checked.err
    assert "b.toml is larger than the limit of 1 MB" in checked.err


def test_a_misspelled_key_does_not_hide_an_earlier_bad_card(command, folder):
    text = GOOD + 'cards = "7H 7H"\n[[steps]]\nkind = "read"\ntitel = "B"\n'
    (folder / "a.toml").write_text(text, encoding="utf-8")
    problems = command("lessons", "check").err.splitlines()
    assert [problem.split(": ")[2] for problem in problems] == ["step 1", "step 2"]


def test_several_files_on_either_side_of_a_flag(command, folder):
    paths = [folder / name for name in ("a.toml", "b.toml")]
    for path in paths:
        path.write_text(GOOD, encoding="utf-8")
    for args in (("--json", *paths), (paths[0], "--json", paths[1])):
        assert len(command("lessons", "check", *args).json["lessons"]) == 2


def test_what_a_lesson_says_in_vain_is_a_warning_and_it_still_loads(command, folder):
    ask = '[[steps]]\nkind = "ask"\ntitle = "B"\ntext = "B"\nabout = "to-go"\nwho = "partner"\n'
    text = f'{GOOD}teaches = ["ace-high", "ace-hi"]\ncounted = true\n{ask}'
    (folder / "a.toml").write_text(text, encoding="utf-8")
    checked, listed = command("lessons", "check"), command("lessons", "--json")
    assert (checked.status, checked.out.split("  ")[-1]) == (0, "3 warnings\n")
    assert checked.err.replace("cribtutor: a.toml: ", "").splitlines() == [
        "step 1: warning: `teaches` has “ace-hi”, which is not the id of a mistake.",
        "step 1: warning: `counted` is ignored without `hand`.",
        "step 2: warning: `who` is ignored when asking about to-go.",
    ]
    assert (listed.json["lessons"][-1]["id"], listed.err) == ("mine", checked.err)


def test_the_course_has_no_problem_and_no_warning(command):
    checked = command("lessons", "check", shipped("lessons"))
    assert (checked.status, checked.err, checked.out.count("no problems")) == (0, "", len(course()))


@pytest.mark.parametrize("line", ["{}a = 1", "[{}a]", "x = {{ {}a = 1 }}", "{}"])
@pytest.mark.parametrize("part", ["a.", '"a" . '])
def test_a_key_of_thousands_of_parts_is_refused_before_it_is_read(command, tmp_path, line, part):
    (tmp_path / "long.toml").write_text(line.format(part * 40_000), encoding="utf-8")
    outcome = command("lessons", "check", tmp_path / "long.toml")
    assert (outcome.status, "far too many dots" in outcome.err) == (2, True)
