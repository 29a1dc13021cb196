import csv
import io
from random import Random

from cribtutor.activities.groups.name_lists import read_names
from cribtutor.activities.groups.overview import Overview
from cribtutor.activities.groups.reports import group_file, report_on
from cribtutor.activities.groups.teaching_points import teaching_points
from cribtutor.learning.diagnosis.mistakes import Mistake
from tests.classes import marked_class, new_group, new_marking, totals, type_row

NAMES = ("=Ann", "Bob", "Cy", "Zoë")
RUN, SHORT = Mistake.SINGLE_RUN, Mistake.LONG_FIFTEENS


def overview_of(database):
    group, _ = marked_class(database, totals(RUN), totals(SHORT), totals(RUN), names=NAMES)
    return Overview(database, group)


def test_the_commonest_misunderstanding_comes_first_with_who_holds_it(database):
    overview = overview_of(database)
    assert [
        (each.headline, [p.name for p in each.pupils]) for each in teaching_points(overview)
    ] == [
        ("2 pupils stopped at the first run", ["=Ann", "Cy"]),
        ("1 pupil looked only for two-card fifteens", ["Bob"]),
    ]
    assert overview.best_news == "3 of 3 are sure of pairs."


def test_a_mistake_counts_against_its_own_skill_and_not_against_cribs(database):
    rows = list(csv.reader(io.StringIO(group_file(overview_of(database)).decode("utf-8-sig"))))
    ann, bob, _, zoe = (dict(zip(rows[0], row, strict=True)) for row in rows[1:])
    assert (ann["Name"], ann["Fifteens"], ann["Runs"]) == ("'=Ann", "sure", "shaky")
    assert (bob["Fifteens"], bob["Runs"], bob["The play"]) == ("shaky", "sure", "")
    assert (ann["Cribs"], bob["Cribs"]) == ("sure", "sure")
    assert set(zoe.values()) == {"Zoë", ""}


def test_the_exported_group_has_each_mark_and_opens_again_as_a_list(database):
    text = group_file(overview_of(database)).decode("utf-8-sig")
    assert [line.split(",")[-1] for line in text.splitlines()[1:]] == ["8", "7", "8", ""]
    assert read_names(text).names == NAMES


def test_a_report_is_in_plain_words(database):
    overview = overview_of(database)
    bob, zoe = (report_on(overview, overview.pupils[place]) for place in (1, 3))
    assert "You need more practice with fifteens and whole hands." in bob.summary
    assert [words for words, _ in bob.to_work_on] == [
        "You probably looked only for two-card fifteens."
    ]
    assert bob.marks[0].endswith(": 7 of 12")
    assert zoe.summary[0].startswith("There is nothing to report")


def test_someone_who_gets_nothing_right_is_praised_for_nothing_and_is_given_help(database):
    group, _ = marked_class(database, [total + 5 + n % 4 for n, total in enumerate(totals())])
    overview = Overview(database, group)
    (point,) = teaching_points(overview)
    assert (point.headline, point.pupils[0].name) == ("1 pupil struggled, with no one cause", "Ann")
    assert point.program(Random(0)).source == "counting-routine"
    assert point.sheet(Random(0)).order.difficulty == "easy"
    report = " ".join(report_on(overview, overview.pupils[0]).summary)
    assert ("still hard" in report, "nearly" in report, "sure" in report) == (True, False, False)


def test_blanks_and_absence_are_told_as_they_are(database):
    group, marking = marked_class(database, (*totals()[:4], *[None] * 8))
    marking.toggle_absent()
    overview = Overview(database, group)
    ann, bob = overview.pupils[:2]
    assert [str(*overview.marks_of(each)) for each in (ann, bob)] == [
        "4 of 12, with 8 blank",
        "absent",
    ]
    assert (ann.grasp("Hands"), ann.mistakes) == ("sure", [])
    assert "did not get to the end" in report_on(overview, ann).summary[-1]
    assert group_file(overview).decode().splitlines()[2].endswith(",absent")


def test_a_rise_is_praised(database):
    group, _ = marked_class(database, totals(SHORT))
    type_row(new_marking(database, group), totals())
    overview = Overview(database, group)
    assert "well up on the one before" in report_on(overview, overview.pupils[0]).summary[-1]


def test_a_report_finds_no_weakness_in_one_right_answer(database):
    group, _ = marked_class(database, (*totals()[:1], *[None] * 11))
    overview = Overview(database, group)
    report = report_on(overview, overview.pupils[0])
    assert (len(report.summary), report.reminders) == (1, [])


def test_a_fifteen_missed_in_a_crib_is_not_held_against_cribs(database):
    boxes = new_marking(database, new_group(database, ["Eve"], "Other")).paper(0).key.boxes
    slip = next(n for n, box in enumerate(boxes) if box.hand.crib and box.answer() > 2)
    group, _ = marked_class(database, [t - 2 if n == slip else t for n, t in enumerate(totals())])
    right, out_of = Overview(database, group).pupils[0].tries["Cribs"]
    assert right == out_of > 1
