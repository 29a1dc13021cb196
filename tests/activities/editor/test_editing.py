from contextlib import closing
from pathlib import Path

import pytest

from cribtutor.activities.backup_file import backup_file, restore_from
from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.library import Library
from cribtutor.activities.lessons.shelf import lessons_folder, shelf
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.recovery import open_database
from tests.samples import find_lesson

OLDER_FILE = """format = 1
id = "by-hand"
title = "By hand"
order = 3
[[steps]]
kind = "count"
id = "one"
title = "Count"
text = "Go on."
teaches = ["ace-high"]
hand = "{hand}"
"""


def own_on_the_shelf():
    return shelf().lessons[len(course()) :]


def titles(editing):
    return [row.title for row in editing.outline[1:]]


def type_into(editing, key, text):
    for letter in text:
        editing.enter(key, editing.page.entries[key] + letter)


def put_on_the_shelf(name, text):
    lessons_folder().mkdir(exist_ok=True)
    (lessons_folder() / name).write_text(text, encoding="utf-8")


def test_steps_are_added_moved_and_deleted_and_all_of_it_can_be_undone(editing):
    editing.add("peg")
    editing.turn_to(1)
    editing.add("count")
    editing.move(-1)
    editing.move(-1)
    assert titles(editing) == ["Count this hand", "First", "Peg it"]
    editing.delete()
    assert (titles(editing), editing.undoable) == (["First", "Peg it"], "delete")
    editing.undo()
    editing.undo()
    assert (titles(editing), editing.place) == (["First", "Count this hand", "Peg it"], 2)
    editing.redo()
    assert (titles(editing)[0], editing.place) == ("Count this hand", 1)


def test_the_only_step_cannot_be_deleted(editing):
    editing.delete()
    assert titles(editing) == ["First"]


def test_typing_is_undone_a_run_at_a_time_and_words_typed_over_come_back(editing):
    type_into(editing, "text", " Then count.")
    editing.enter("text", "N")
    type_into(editing, "text", "ew")
    seen = []
    for _ in range(3):
        assert editing.undo() == "text"
        seen.append(editing.page.entries["text"])
    assert seen == ["N", "Look. Then count.", "Look."]


def test_a_copied_step_does_not_take_the_id_of_its_original(library):
    editing = Editing.copy_of(library, find_lesson("counting-routine"))
    editing.turn_to(editing.proof.lesson.place_of("count-it-yourself") + 1)
    editing.duplicate()
    assert not editing.proof.unfinished


def test_an_unfinished_draft_is_on_the_disk_at_once(editing, home):
    editing.add("count")
    editing.enter("hand", "5h 5h zz")
    with closing(open_database(home)) as other:
        (own,) = Library(other, Path.write_bytes).lessons()
    assert own.pages == editing.pages
    assert own_on_the_shelf() == ()


def test_a_lesson_that_was_only_looked_at_leaves_no_draft(library):
    Editing.copy_of(library, find_lesson("pairs")).turn_to(3)
    assert library.lessons() == []


def test_saving_an_unfinished_lesson_turns_to_what_is_missing(editing):
    editing.add("choice")
    editing.add("peg")
    with pytest.raises(CribbageError, match="Finish step 2 before"):
        editing.save()
    assert (editing.place, own_on_the_shelf()) == (2, ())


def test_what_is_saved_is_what_learn_has(editing, library):
    editing.enter("text", 'Élodie’s "7♥" \\ <b>\u2028\n\n- a\t🂡')
    editing.enter("room.watch", "Fingers.")
    editing.save()
    assert own_on_the_shelf() == (editing.lesson,)
    assert editing.lesson.steps[0].room.watch == "Fingers."
    assert editing.is_saved
    assert [own.draft for own in library.lessons()] == [None]


def test_a_lesson_keeps_its_id_and_file_through_renaming_and_undoing(editing):
    editing.save()
    editing.undo()
    editing.enter("text", "Again.")
    editing.turn_to(0)
    editing.enter("title", "Another name")
    editing.save()
    assert [(each.id, each.title) for each in own_on_the_shelf()] == [("mine", "Another name")]


@pytest.mark.parametrize("title", ["Fifteens", "../..", "十五", "CON", "x" * 300])
def test_two_lessons_with_one_title_are_both_kept(library, title):
    for _ in range(2):
        editing = Editing.copy_of(library, find_lesson("pairs"))
        editing.enter("title", title)
        editing.save()
    assert [each.title for each in own_on_the_shelf()] == [title, title]
    assert "con.toml" not in [path.name for path in lessons_folder().iterdir()]


def test_a_failed_save_keeps_the_draft(editing, library):
    lessons_folder().write_text("in the way")
    with pytest.raises(CribbageError, match="cannot be used"):
        editing.save()
    assert [own.pages for own in library.lessons()] == [editing.pages]
    assert not editing.is_saved


def test_an_older_file_with_a_mistake_is_fixed_in_place_and_loses_nothing(library):
    put_on_the_shelf("old.toml.txt", OLDER_FILE.format(hand="5H 5H 4C 6S JH"))
    (own,) = library.lessons()
    assert "Not in Learn" in own.state
    editing = Editing.of(library, own, 1)
    editing.enter("hand", "5H 5D 4C 6S JH")
    editing.save()
    (lesson,) = own_on_the_shelf()
    step = lesson.steps[0]
    assert (lesson.id, lesson.order, step.id, step.teaches) == ("by-hand", 3, "one", ("ace-high",))
    assert [path.name for path in lessons_folder().iterdir()] == ["old.toml.txt"]


def test_a_file_that_cannot_be_read_is_listed_and_can_be_removed(library):
    put_on_the_shelf("bad.toml", "title = ")
    (own,) = library.lessons()
    assert (own.pages, "bad.toml" in own.state) == ((), True)
    library.remove(own)
    assert shelf().problems == ()


def test_removing_is_undone_with_its_unsaved_changes_even_after_a_namesake(editing, library):
    editing.save()
    editing.enter("text", "Not saved yet.")
    (own,) = library.lessons()
    library.remove(own)
    assert (library.lessons(), own_on_the_shelf()) == ([], ())
    namesake = Editing.copy_of(library, own.saved)
    namesake.enter("title", "Mine")
    namesake.save()
    library.undo()
    assert own in library.lessons()
    assert len(own_on_the_shelf()) == 2


def test_dropped_changes_come_back_unless_newer_ones_would_be_lost(editing, library):
    editing.save()
    editing.enter("text", "Changed.")
    library.drop_changes(*library.lessons())
    library.undo()
    assert library.lessons()[0].pages == editing.pages
    library.drop_changes(*library.lessons())
    Editing.of(library, *library.lessons(), 1).enter("text", "Newer.")
    assert not library.undoable


def test_a_backup_brings_its_drafts_to_those_already_here(editing, database, tmp_path):
    (backup := tmp_path / "all.zip").write_bytes(backup_file(database))
    with closing(open_database(tmp_path / "other")) as other:
        there = Library(other, Path.write_bytes)
        Editing.new(there).enter("title", "Theirs")
        restore_from(other, backup)
        assert [own.title for own in there.lessons()] == ["Mine", "Theirs"]
