from contextlib import closing

import pytest

from cribtutor.activities.groups.marking import Marking
from cribtutor.activities.groups.overview import Grasp, Overview
from cribtutor.activities.groups.printed_sheets import sheet_with_code
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import Knowledge
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.attempts import attempts_of, knowledge_of
from cribtutor.storage.markings import Markings
from cribtutor.storage.recovery import snapshot
from tests.classes import marked_class, new_group, new_marking, totals, type_row

SHORT = Mistake.LONG_FIFTEENS


def remarks(marking):
    return [marking.paper(row).remark for row in range(len(marking.people))]


def test_a_misunderstanding_is_told_from_slips_and_from_guessing(database):
    slipped = (totals()[0] - 2, *totals()[1:-1], None)
    guessed = [total + (3, 1, 5)[n % 3] for n, total in enumerate(totals())]
    _, marking = marked_class(database, totals(), totals(SHORT), slipped, guessed)
    assert remarks(marking) == [
        "All right",
        "Looked only for two-card fifteens",
        "1 slip, 1 blank",
        "No pattern in the wrong ones",
    ]
    assert [marking.paper(row).mark for row in range(4)] == [12, 7, 10, 0]


def test_the_results_join_progress_and_a_correction_takes_their_place(database):
    _, marking = marked_class(database, totals(SHORT))
    ann = marking.people[0]
    assert knowledge_of(database, ann).suspected() == [SHORT]
    marking.move(0, 0)
    type_row(marking, totals())
    attempts = attempts_of(database, ann)
    assert [each.correct for each in attempts] == [True] * 12
    assert knowledge_of(database, ann) == Knowledge.of(attempts)
    assert knowledge_of(database, ann).suspected(0.1) == []


def test_a_later_sheet_that_is_right_clears_the_misunderstanding(database):
    group, _ = marked_class(database, totals(SHORT))
    type_row(new_marking(database, group), totals())
    assert Overview(database, group).pupils[0].mistakes == []


def test_every_key_survives_a_kill_and_the_paper_counts_at_the_next_start(database, home):
    group = new_group(database)
    marking = new_marking(database, group)
    type_row(marking, totals(SHORT)[:-1])
    marking.type_digit(7)
    with closing(snapshot(home)) as after:
        assert Overview(after, group).pupils[0].mistakes == [SHORT]
        again = Marking(after, group.id, *Markings(after, group.id).all)
        assert (again.total(0, 11), again.row) == (7, 1)


def test_the_version_is_told_from_the_totals_even_when_none_is_right(database):
    marking = new_marking(database, new_group(database), versions=3)
    type_row(marking, totals(version=2))
    type_row(marking, totals(Mistake.COMBINATIONS_NOT_POINTS, version=1))
    with pytest.raises(CribbageError, match=r"Cy: Which version\? Type its letter"):
        type_row(marking, [1] * 12)
    marking.move(3, 0)
    marking.type_version("a")
    with pytest.raises(CribbageError, match="Is it version B"):
        type_row(marking, totals(version=1))
    assert [marking.paper(row).version for row in range(4)] == [2, 1, None, 0]
    assert attempts_of(database, marking.people[2]) == []
    assert marking.account.endswith("Look again at the version and totals for Cy and Di.")
    with pytest.raises(CribbageError, match="A to C"):
        marking.type_version("x")


def test_someone_absent_is_not_marked_and_their_totals_come_back(database):
    _, marking = marked_class(database, totals())
    marking.move(0, 0)
    marking.toggle_absent()
    assert (marking.progress, marking.row) == ("0 of 3 marked, 1 absent", 1)
    assert attempts_of(database, marking.people[0]) == []
    marking.undo()
    marking.log()
    assert len(attempts_of(database, marking.people[0])) == marking.paper(0).mark == 12


def test_slips_of_the_keys_are_caught_or_mended(database):
    marking = new_marking(database, new_group(database))
    marking.type_digit(1)
    marking.type_digit(2)
    with pytest.raises(CribbageError, match="Press Enter between"):
        marking.type_digit(8)
    marking.rub_out()
    type_row(marking, [4, 9, 7])
    marking.rub_out()
    assert marking.paper(0).paper.totals[:3] == (14, 9, None)
    marking.move(0, 1)
    marking.shift(1)
    assert marking.paper(0).paper.totals[:3] == (14, None, 9)
    marking.shift(-1)
    marking.type_digit(2)
    marking.undo()
    assert marking.paper(0).paper.totals[:3] == (14, 9, None)


def test_a_paper_in_doubt_takes_no_digits_and_its_letter_goes_to_no_other(database):
    marking = new_marking(database, new_group(database), versions=2)
    for keys in ([1] * 12, [9]):
        with pytest.raises(CribbageError, match="Ann: Which version"):
            type_row(marking, keys)
    marking.type_version("b")
    assert (marking.paper(0).version, marking.total(0, 11), marking.row) == (1, 1, 1)


@pytest.mark.parametrize(
    ("row", "step", "lost"),
    [((*totals()[:4], *totals()[5:], None), 1, 4), ((*totals()[:5], *totals()[4:-1]), -1, 11)],
)
def test_a_row_that_is_out_of_step_is_caught_and_mended_with_one_key(database, row, step, lost):
    marking = new_marking(database, new_group(database))
    with pytest.raises(CribbageError, match="Out of step from number 5"):
        type_row(marking, row)
    assert marking.paper(0).out_of_step == (4, step)
    marking.put_in_step()
    assert (marking.paper(0).mark, marking.total(0, lost), marking.row) == (11, None, 1)


def test_a_paper_in_the_wrong_row_is_moved_with_its_progress_or_cleared(database):
    _, marking = marked_class(database, totals(SHORT))

    def suspected():
        return [knowledge_of(database, each).suspected() for each in marking.people[:3]]

    marking.move(0, 0)
    marking.swap_with(2)
    assert suspected() == [[], [], [SHORT]]
    marking.undo()
    assert suspected() == [[SHORT], [], []]
    marking.clear_row()
    marking.log()
    assert (suspected(), marking.progress) == ([[], [], []], "0 of 4 marked")


def test_one_undo_brings_back_a_paper_that_was_typed_over(database):
    _, marking = marked_class(database, totals(SHORT))
    assert not marking.is_replacing
    marking.move(0, 0)
    type_row(marking, totals()[:-1])
    assert marking.is_replacing
    marking.go_on()
    marking.undo()
    assert marking.paper(0).paper.totals == totals(SHORT)


def test_a_pile_in_any_order_overwrites_nobody(database):
    marking = new_marking(database, new_group(database, ["Ann Cole", "Bob", "Cy", "Di"]))
    assert (marking.rows_called("c"), marking.rows_called("B")) == ([2, 0], [1])
    for row in (2, 1):
        marking.move(row, 0)
        type_row(marking, totals())
    assert marking.names[marking.row] == "Di"
    with pytest.raises(CribbageError, match="No name here begins with “x”"):
        marking.rows_called("x")


def test_a_sheet_of_plays_has_two_totals_each_and_finds_mistakes_in_the_play(database):
    code = Order(topic=PlayTopic.PEGGING, seed=3).code()
    rows = totals(code=code), totals(Mistake.GO_FORGOTTEN, code=code)
    group, marking = marked_class(database, *rows, code=code)
    assert marking.labels[:3] == ["1P", "1D", "2P"]
    assert remarks(marking)[:2] == ["All right", "Forgot the point for playing last"]
    grasps = [pupil.grasp("The play") for pupil in Overview(database, group).pupils]
    assert grasps == [Grasp.SURE, Grasp.SHAKY, Grasp.UNTRIED, Grasp.UNTRIED]


def test_a_sheet_of_keeps_cannot_be_marked():
    with pytest.raises(CribbageError, match="no totals"):
        sheet_with_code(Order(topic=PlayTopic.KEEPS, count=1).code())
