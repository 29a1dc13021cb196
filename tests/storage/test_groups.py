from contextlib import closing
from random import Random

import pytest

from cribtutor.activities.groups.intake import Intake
from cribtutor.activities.groups.overview import Overview
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.errors import IllegalError
from cribtutor.storage.attempts import attempts_of, knowledge_of
from cribtutor.storage.groups import Groups
from cribtutor.storage.markings import Markings
from cribtutor.storage.merging import merge
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import delete_person, merge_people
from cribtutor.storage.recovery import account_of, open_database
from tests.classes import marked_class, new_group, totals

TABLES = ("groups", "members", "markings", "papers", "attempts", "people")
SHORT = Mistake.LONG_FIFTEENS


def everything(database):
    for group in Groups(database).all:
        Overview(database, group)
    people = People(database).names.items()
    return {
        **{table: set(database.read(f"SELECT * FROM {table}")) for table in TABLES[:-1]},
        "people": {person: (name, knowledge_of(database, person)) for person, name in people},
    }


def test_deleting_a_group_takes_its_people_and_marks_but_not_those_known_otherwise(database):
    people = People(database)
    ann = people.add("Ann")
    group, marking = marked_class(database, totals(SHORT), totals(), totals())
    club = Intake(database, None, ["Bob"])
    club.switch(club.arrivals)
    club.save("Club")
    before = everything(database)
    undo = Groups(database).delete(group)
    assert sorted(people.names.values()) == ["Ann", "Bob", "Learner"]
    assert [len(everything(database)[table]) for table in TABLES] == [1, 1, 0, 0, 0, 3]
    assert attempts_of(database, ann) == []
    undo()
    assert everything(database) == before
    assert len(attempts_of(database, marking.people[2])) == 12


@pytest.mark.parametrize(
    "act",
    [
        lambda db, group, marking: Groups(db).remove(group, marking.people[:1]),
        lambda db, group, marking: Groups(db).rename_member(group, marking.people[0], "Anna"),
        lambda db, group, marking: Groups(db).rename(group, "Room 13"),
        lambda db, group, marking: Groups(db).archive(group),
        lambda db, group, marking: Markings(db, group.id).delete(marking.marked.id),
        lambda db, group, marking: delete_person(db, marking.people[0]),
        lambda db, group, marking: merge_people(db, marking.people[0], marking.people[1]),
        lambda db, group, marking: merge_people(db, marking.people[0], marking.people[3]),
    ],
)
def test_each_change_leaves_sound_data_and_can_be_undone(database, home, act):
    group, marking = marked_class(database, totals(SHORT), totals())
    before = everything(database)
    undo = act(database, group, marking)
    with closing(open_database(home)) as second:
        assert (account_of(second), everything(second) == before) == ("", False)
    undo()
    assert everything(database) == before


def test_someone_merged_keeps_their_place_in_the_group_and_their_paper(database):
    group, marking = marked_class(database, totals(SHORT))
    merge_people(database, marking.people[0], learner := People(database).called("Learner"))
    overview = Overview(database, group)
    first = overview.pupils[0]
    assert (first.id, first.mistakes, str(*overview.marks_of(first))) == (
        learner,
        [SHORT],
        "7 of 12",
    )


def test_a_name_follows_its_person_and_two_in_a_group_cannot_share_one(database):
    groups, people, group = Groups(database), People(database), new_group(database)
    ann, bob = list(groups.members(group.id))[:2]
    people.rename(ann, "Anna")
    groups.rename_member(group, bob, "Learner")
    assert list(groups.members(group.id).values())[:2] == ["Anna", "Learner"]
    assert people.names[bob] == "Bob"
    with pytest.raises(IllegalError, match="already has someone called “anna”"):
        groups.rename_member(group, bob, "anna")


def test_merging_two_computers_keeps_each_ann_apart_and_adds_nothing_twice(database, tmp_path):
    marked_class(database, totals())
    with closing(open_database(tmp_path / "other")) as other:
        marked_class(other, totals(SHORT), title="Room 13")
        merge(database, other)
        once = everything(database)
        merge(database, other)
    assert everything(database) == once
    anns = [Overview(database, each).pupils[0] for each in Groups(database).all]
    assert [(each.name, each.mistakes) for each in anns] == [("Ann", []), ("Ann", [SHORT])]
    assert len(set(People(database).names.values())) == 9


@pytest.mark.parametrize("seed", range(12))
def test_one_damaged_cell_costs_a_group_at_most_one_pupil(database, home, seed):
    marked_class(database, totals()[:2] + (None,) * 10, totals()[:2] + (None,) * 10)
    rng = Random(seed)
    table = rng.choice(TABLES[:4])
    column = rng.choice(database.read(f"PRAGMA table_info({table})"))[1]
    query = f"UPDATE {table} SET {column} = ? WHERE rowid = (SELECT min(rowid) FROM {table})"
    database.write("damage", lambda db: db.execute(query, [rng.choice(["", b"\xff", -7, "{}"])]))
    with closing(open_database(home)) as opened:
        pupils = [each for group in Groups(opened).all for each in Overview(opened, group).pupils]
        assert len(pupils) >= 3
        assert len(opened.read("SELECT 1 FROM attempts")) == 4
