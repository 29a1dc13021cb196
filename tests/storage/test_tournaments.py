from contextlib import closing

import pytest

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.rules.errors import IllegalError
from cribtutor.storage.groups import Groups
from cribtutor.storage.mending import mend
from cribtutor.storage.merging import merge
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import delete_person, merge_people
from cribtutor.storage.recovery import open_database, snapshot
from cribtutor.storage.tournaments import nights_of
from tests.nights import club, enter, finish, score, under_way


@pytest.fixture
def group(database):
    return club(database, ["Ann", "Bob", "Cy"])


def season(database, group):
    placings = Organizer(database, group).seasons.ranking(1).placings
    return {each.player: each.nights for each in placings}


def night_with(database, group, *names, guest=None):
    organizer = Organizer(database, group)
    organizer.begin()
    organizer.check_off([person for person, name in organizer.roll.items() if name in names])
    if guest:
        organizer.add_guest(guest)
    organizer.draw()
    finish(organizer)
    return organizer


def test_a_guest_who_is_merged_into_a_member_brings_their_results_until_undone(database, group):
    night_with(database, group, "Ann", guest="Robert")
    night_with(database, group, "Ann", "Bob")
    people = People(database)
    with pytest.raises(IllegalError, match="same tournament"):
        merge_people(database, people.called("Robert"), people.called("Ann"))
    undo = merge_people(database, people.called("Robert"), people.called("Bob"))
    assert season(database, group) == {"Ann": 2, "Bob": 2}
    organizer = Organizer(database, group)
    organizer.open(organizer.seasons.nights[0])
    enter(organizer, "Ann 121 Bob 3")
    undo()
    assert season(database, group) == {"Ann": 2, "Bob": 1, "Robert": 1}


def test_results_follow_a_new_name_and_outlast_their_person(database, group):
    night_with(database, group, "Ann", guest="Guss")
    people = People(database)
    people.rename(guest := people.called("Guss"), "Gus")
    delete_person(database, guest)
    organizer = Organizer(database, group)
    enter(organizer, "Ann 121 Gus 3")
    assert (season(database, group), people.called("Gus")) == ({"Ann": 1, "Gus": 1}, None)
    organizer.begin()
    assert list(organizer.roll.values()) == ["Ann", "Bob", "Cy"]


def test_a_group_takes_its_nights_and_guests_with_it_and_undo_brings_them_back(database, group):
    other = under_way(database, club(database)).saved
    night_with(database, group, "Ann", guest="Gus")
    nights, groups = nights_of(database, group), Groups(database)
    undo = groups.delete(next(each for each in groups.all if each.id == group))
    assert database.read("SELECT DISTINCT night FROM entrants") == [(other.id,)]
    assert (nights_of(database, group), People(database).called("Gus")) == ([], None)
    undo()
    assert nights_of(database, group) == nights


def test_a_backup_adds_nights_and_later_results_and_overwrites_none(
    database, home, group, tmp_path
):
    organizer = under_way(database, group)
    organizer.add_guest("Gus")
    score(organizer, 1, (121, 97))
    with closing(open_database(tmp_path / "other")) as other:

        def merged():
            with closing(snapshot(home)) as backup:
                merge(other, backup)
            return nights_of(other, group)

        assert merged() == [organizer.saved]
        score(organizer, 2, (121, 80))
        assert merged() == [organizer.saved]
        elsewhere = Organizer(other, group)
        score(elsewhere, 1, (90, 121), 0)
        score(organizer, 1, (121, 70))
        assert merged() == [elsewhere.saved]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE nights SET state = replace(state, '121,', '12,') WHERE night = ?",
        "UPDATE nights SET state = replace(state, 'present\":[', 'present\":[9,') WHERE night = ?",
        "UPDATE nights SET state = x'ff' WHERE night = ?",
        "UPDATE nights SET started = '' WHERE night = ?",
        "UPDATE nights SET season = 'x' WHERE night = ?",
        "UPDATE nights SET group_id = 'x' WHERE night = ?",
        "UPDATE entrants SET player = 7 WHERE night = ? AND player = 1",
    ],
)
def test_a_damaged_night_is_set_aside_and_costs_no_other(database, group, damage):
    sound, damaged = (night_with(database, group, "Ann", "Bob").saved for _ in range(2))
    database.write(damage, lambda connection: connection.execute(damage, [damaged.id]))
    mend(database)
    assert nights_of(database, group) == [sound]
    assert database.damage.lost == {"tournament": 1}


def test_a_damaged_name_costs_no_result(database, group):
    night_with(database, group, "Ann", guest="Gus")
    database.write(
        "damage", lambda connection: connection.execute("UPDATE entrants SET name = x'ff'")
    )
    mend(database)
    assert season(database, group) == {"Ann": 1, "Gus": 1}
