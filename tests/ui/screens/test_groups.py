from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from cribtutor.activities.classroom.programs import sections_of
from cribtutor.activities.groups.reports import Report
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.sheets.aimed import worked_example
from cribtutor.rules.show import ALL_KINDS
from cribtutor.storage.classroom import Program, Showing
from cribtutor.storage.groups import Groups
from cribtutor.ui.printing.page import PageSetup, Paper
from cribtutor.ui.printing.pupil_pages import report_pages
from cribtutor.ui.shell.navigator import ScreenName
from tests.classes import CHECK_UP, marked_class, new_group, totals
from tests.paper import page_texts
from tests.ui.hands_on import Key, choose_file, click, press, words_on

SHORT, ODD = Mistake.LONG_FIFTEENS, "<b>A&B</b>"


def groups_screen(window):
    window.screens.show_screen(ScreenName.GROUPS)
    return window.screens["groups"]


def start_marking(window, database):
    new_group(database)
    screen = groups_screen(window)
    click(screen.view.mark)
    press(CHECK_UP.lower(), Key.Key_Return)
    return screen


def saved_pages(page, path, qtbot):
    with qtbot.waitSignal(page.runner.ended, timeout=60_000):
        click(page.save)
        choose_file(page, path)
    return page_texts(path)


def test_names_are_seen_as_understood_before_anything_is_saved(window, database, tmp_path):
    (path := tmp_path / "Room 12.csv").write_text("Last name;First name\nLee;Zoë\n", "cp1252")
    page = groups_screen(window).names
    click(page.open)
    choose_file(page, path)
    assert (page.list.item.label, Groups(database).all) == ("Zoë Lee", [])
    click(page.save)
    assert "Added 1 person to Room 12." in words_on(window)


def test_too_many_names_are_refused_and_stay_in_the_box(window, database):
    page = groups_screen(window).names
    press("Big")
    page.text.setPlainText(text := "\n".join(f"Pupil {n}" for n in range(501)))
    click(page.save)
    assert "up to 500 people" in page.outcome.text()
    assert (page.text.toPlainText(), Groups(database).all) == (text, [])


@pytest.mark.parametrize("between", [Key.Key_Enter, Key.Key_Tab, " "])
def test_a_class_takes_only_the_digits_and_one_key_between_answers(window, database, between):
    screen = start_marking(window, database)
    for total in (*totals(SHORT), *totals()):
        press(str(total), between)
    press("-", Key.Key_Escape)
    assert "Check-up: 2 of 3 marked, 1 absent." in words_on(screen)
    assert [card.point.headline for card in screen.view.skills.cards] == [
        "1 pupil looked only for two-card fifteens"
    ]


def test_a_paper_can_be_entered_by_pointer_and_found_by_name(window, database):
    page = start_marking(window, database).marking
    for key in ("1", "4", "Enter", "9", "⌫", "Enter"):
        click(page.keys[key])
    press("d", Key.Key_Return, "7")
    click(page.papers.viewport(), page.papers.visualRect(page.papers.model().index(1, 2)).center())
    press("8")
    press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    marking = page.marking
    assert [marking.paper(row).paper.totals[:2] for row in range(4)] == [
        (14, None),
        (),
        (),
        (7, None),
    ]


def test_a_name_is_never_taken_for_a_version_nor_a_version_for_a_name(window, database):
    new_group(database)
    screen = groups_screen(window)
    click(screen.view.mark)
    click(screen.chooser.versions.more)
    screen.chooser.code.setFocus()
    press(CHECK_UP, Key.Key_Return, "b12", Key.Key_Return, "6", Key.Key_Down, Key.Key_Down)
    press("bob", Key.Key_Return, "9")
    papers = [screen.marking.marking.paper(row).paper for row in range(3)]
    assert [(each.version, each.totals[:2]) for each in papers] == [
        (1, (12, 6)),
        (None, (9, None)),
        (None, ()),
    ]


def test_a_sheet_that_was_printed_is_offered_for_marking(window, database, tmp_path, qtbot):
    new_group(database)
    click(groups_screen(window).view.skills.check_up)
    printing = window.screens["classroom"].printing
    saved_pages(printing, tmp_path / "sheet.pdf", qtbot)
    screen = groups_screen(window)
    click(screen.view.mark)
    click(screen.chooser.mark)
    assert screen.marking.marking.marked.sheet.code == printing.form.code.text()


def test_their_own_sheets_bear_their_names_and_only_they_are_marked(
    window, database, tmp_path, qtbot
):
    marked_class(database, totals(SHORT), totals(), totals(SHORT), names=(ODD, "Bob", "Cy"))
    screen = groups_screen(window)
    click(screen.view.skills.cards[0].print)
    pages = saved_pages(screen.printing, tmp_path / "theirs.pdf", qtbot)
    assert [(ODD in page, "Cy" in page) for page in pages[:4]] == [(True, False)] * 2 + [
        (False, True)
    ] * 2
    assert "Answer key" in pages[4]
    click(screen.printing.leave)
    click(screen.view.mark)
    click(screen.chooser.mark)
    assert screen.marking.marking.names == [ODD, "Cy"]


def test_each_pupil_has_a_report(window, database, tmp_path, qtbot):
    marked_class(database, totals(SHORT), totals(), names=(ODD, "Bob"))
    screen = groups_screen(window)
    click(screen.view.reports)
    first, second = saved_pages(screen.printing, tmp_path / "reports.pdf", qtbot)
    assert (first.startswith(ODD), "two-card fifteens" in first) == (True, True)
    assert (ODD in second, "12 of 12" in second) == (False, True)


@pytest.mark.parametrize("paper", Paper)
def test_the_longest_reports_fit_on_one_page(qapp, paper):
    summary = ["You need more practice with fifteens, pairs, runs, the flush, nobs and cribs."] * 3
    for mistakes in combinations(Mistake, 2):
        to_do = [("You probably did.", worked_example(each, ALL_KINDS)) for each in mistakes]
        report = Report("Ann", "Room 12", summary, to_do, [], ["Check-up: 6 of 12"] * 3)
        assert len(report_pages(report, PageSetup(paper))) == 1, mistakes


def test_a_point_is_presented_without_any_name(window, database):
    marked_class(database, totals(SHORT), names=("Zebedee",))
    click(groups_screen(window).view.skills.cards[0].present)
    console = window.screens["classroom"].console
    console.audience.close()
    assert console.presentation.slide.title == "Longer fifteens"
    assert "Zebedee" not in words_on(window)


@pytest.mark.parametrize("mistake", Mistake)
def test_every_mistake_is_presented_with_the_step_that_teaches_it(database, mistake):
    _, (first, *rest) = sections_of(Program(Showing.MISTAKE, mistake), database)
    assert first.slides[0].title != "Together"
    assert {"Together", "Your turn: 1"} <= {section.slides[0].title for section in rest}


def test_deleting_the_only_group_can_be_undone(window, database):
    marked_class(database, totals())
    screen = groups_screen(window)
    click(screen.view.tabs.buttons["people"])
    click(screen.view.people.delete)
    assert (screen.names.isVisible(), Groups(database).all) == (True, [])
    click(screen.bar.button)
    assert str(*screen.view.overview.marks_of(screen.view.overview.pupils[0])) == "12 of 12"


def test_an_archived_group_goes_to_the_foot_of_the_list(window, database):
    new_group(database, title="A")
    new_group(database, title="B")
    view = groups_screen(window).view
    click(view.tabs.buttons["people"])
    click(view.people.archive)
    assert [view.groups.itemText(n) for n in range(3)] == ["B", "A (archived)", "A new group…"]


def test_names_added_from_the_tournament_are_not_lost_to_an_earlier_undo(window, database):
    new_group(database)
    screen = groups_screen(window)
    click(screen.view.tabs.buttons["people"])
    screen.view.people.name.setText("Annie")
    click(screen.view.people.rename)
    click(screen.view.tabs.buttons["tournament"])
    click(screen.view.paste)
    screen.names.text.setPlainText("Newt")
    window.menus.actions["Undo"].trigger()
    click(screen.names.save)
    assert {"Annie", "Newt"} <= {pupil.name for pupil in screen.view.overview.pupils}
    assert "Added 1 person" in screen.view.tournament.outcome.text()


def marking_in_two_versions(window, database):
    new_group(database, ["Finn", "Grace", "Sam Taylor", "Sam Wilson"])
    screen = groups_screen(window)
    click(screen.view.mark)
    click(screen.chooser.versions.more)
    screen.chooser.code.setFocus()
    press(CHECK_UP, Key.Key_Return)
    return screen.marking


def type_totals(row):
    for total in row:
        press(str(total), Key.Key_Return)


@pytest.mark.parametrize(
    ("typed", "version", "row"), [("sam t", None, 2), ("grace", None, 1), ("b", 1, 1)]
)
def test_a_row_in_doubt_takes_only_a_lone_letter_for_its_version(
    window, database, typed, version, row
):
    page = marking_in_two_versions(window, database)
    type_totals([30] * 12)
    assert page.marking.paper(0).doubt == "Which version?"
    press(typed, Key.Key_Return)
    assert (page.marking.paper(0).paper.version, page.marking.row) == (version, row)


@pytest.mark.parametrize("typed", ["sam", "zoe"])
def test_totals_go_nowhere_until_one_name_fits(window, database, typed):
    page = marking_in_two_versions(window, database)
    press(typed, Key.Key_Return)
    type_totals(totals())
    assert page.outcome.failed
    assert page.marking.progress == "0 of 4 marked"


def test_a_paper_that_was_typed_over_is_still_told_of_at_its_end(window, database):
    page = marking_in_two_versions(window, database)
    type_totals(totals())
    press("finn", Key.Key_Return)
    type_totals(totals(version=1))
    assert page.outcome.text().startswith("You changed Finn’s paper")


def test_a_dash_is_an_absence_only_in_the_first_box(window, database):
    page = marking_in_two_versions(window, database)
    press("-", "8", Key.Key_Return, "-", "4")
    finn, grace = (page.marking.paper(row).paper for row in (0, 1))
    assert (finn.absent, grace.absent, grace.totals[:3]) == (True, False, (8, None, 4))


def test_the_end_of_presenting_a_point_leads_back_to_the_group(window, database):
    marked_class(database, totals(Mistake.SINGLE_RUN))
    click(groups_screen(window).view.skills.cards[0].present)
    window.screens["classroom"].console.end.click()
    assert window.screens.current == "groups"
