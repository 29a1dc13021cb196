import pytest

from cribtutor.activities.groups.intake import Intake
from cribtutor.rules.errors import IllegalError
from cribtutor.storage.groups import Groups
from cribtutor.storage.people import People
from tests.classes import new_group


def test_two_with_one_name_are_two_people_and_pasting_the_list_again_adds_nobody(database):
    group = new_group(database, ["Sam", "Ann", "sam"])
    assert list(Groups(database).members(group.id).values()) == ["Sam", "Ann", "sam (2)"]
    again = Intake(database, group, ["Sam", "Ann", "Sam", "Cy"])
    assert [each.remark for each in again.arrivals] == [*["Already in this group"] * 3, "New"]
    again.switch(again.arrivals[1:2])
    again.save()
    assert list(Groups(database).members(group.id).values())[3:] == ["Ann (2)", "Cy"]


def test_another_class_has_its_own_sam_but_the_ann_who_plays_here_is_known(database):
    ann, first = People(database).add("Ann"), new_group(database, ["Sam"])
    intake = Intake(database, None, ["Sam", "ann"])
    assert [each.remark for each in intake.arrivals] == [
        "New, and not the Sam in Room 12",
        "The ann who has used this computer",
    ]
    (sam, name), (known, _) = Groups(database).members(intake.save("Room 13").id).items()
    assert (name, People(database).names[sam], known) == ("Sam", "Sam (Room 13)", ann)
    assert sam not in Groups(database).members(first.id)


def test_someone_can_be_taken_into_a_second_group(database):
    first, intake = new_group(database, ["Sam"]), Intake(database, None, ["Sam"])
    intake.switch(intake.arrivals)
    assert Groups(database).members(intake.save("Club").id) == Groups(database).members(first.id)


def test_a_group_holds_500_and_no_more(database):
    group = new_group(database, [f"Pupil {n}" for n in range(500)])
    with pytest.raises(IllegalError, match="up to 500"):
        Intake(database, group, ["One more"]).save()
    assert len(Groups(database).members(group.id)) == 500


@pytest.mark.parametrize(
    ("title", "cause"), [(" ", "Give the group a name"), ("room 12", "already")]
)
def test_a_group_needs_a_name_of_its_own(database, title, cause):
    new_group(database)
    with pytest.raises(IllegalError, match=cause):
        new_group(database, ["Zed"], title)
    assert People(database).called("Zed") is None
