import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QComboBox, QLineEdit

from cribtutor.learning.sheets.dealing import Difficulty
from cribtutor.learning.sheets.order import SHEET_TOPICS, Material, Order, PlayTopic
from cribtutor.learning.sheets.recipes import Edition
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Kind
from cribtutor.ui.screens.classroom.print_tab import PrintTab
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches
from tests.paper import page_texts, text_of
from tests.ui.hands_on import choose_file, click


@pytest.fixture
def switches(qtbot):
    switches = StageSwitches()
    qtbot.addWidget(switches)
    return switches


@pytest.fixture
def typed():
    return []


@pytest.fixture
def page(qtbot, switches, typed):
    page = PrintTab(switches, lambda: tuple(typed))
    qtbot.addWidget(page)
    page.resize(848, 560)
    with qtbot.waitExposed(page):
        page.show()
    return page


def save(page, path, qtbot):
    with qtbot.waitSignal(page.runner.ended, timeout=60_000):
        click(page.save)
        choose_file(page, path)


def test_saving_writes_each_version_and_a_key_that_replaces_no_other_file(page, tmp_path, qtbot):
    (tmp_path / "x-key.pdf").write_text("mine")
    click(page.form.versions.more)
    code = page.preview.page.heading.source.split()[-1]
    save(page, tmp_path / "x.pdf", qtbot)
    first, _, second, _ = page_texts(tmp_path / "x.pdf")
    assert (code in first, "Version B" in second) == (True, True)
    assert "Answer key" in text_of(tmp_path / "x-key-2.pdf")
    assert (tmp_path / "x-key.pdf").read_text(encoding="utf-8") == "mine"
    assert "x-key-2.pdf" in page.outcome.text()


def test_the_preview_follows_the_choices_and_everything_fits(page):
    titles = set()
    for button in page.form.material.buttons.values():
        click(button)
        titles.add(page.preview.page.heading.title)
        assert page.size().toTuple() == (848, 560)
    assert len(titles) == len(Material)
    click(page.form.material.buttons[Material.WORKSHEET])
    before = page.preview.page.heading.source
    click(page.form.deal)
    assert page.preview.page.heading.source != before


def test_a_topic_that_is_switched_off_cannot_be_saved(page, switches):
    page.form.topic.setCurrentIndex(SHEET_TOPICS.index("runs"))
    switches.set_kinds((Kind.PAIR,))
    page.refresh()
    assert "switched off" in page.outcome.text()
    assert (page.save.isEnabled(), page.preview.page) == (False, None)


def test_cancel_leaves_no_file(page, tmp_path, qtbot):
    page.form.versions.field.setValue(60)
    click(page.save)
    choose_file(page, tmp_path / "x.pdf")
    qtbot.waitUntil(lambda: page.runner.bar.value() > 0)
    click(page.runner.cancel)
    assert (page.outcome.text(), page.save.isVisible()) == ("Canceled.", True)
    assert list(tmp_path.iterdir()) == []


def test_a_path_that_cannot_be_written_is_named(page, tmp_path, qtbot):
    save(page, tmp_path / "nowhere" / "x.pdf", qtbot)
    assert "folder does not exist" in page.outcome.text()


def test_the_teachers_file_is_used_and_its_bad_line_named(page, tmp_path, qtbot):
    (tmp_path / "h.txt").write_text("5C 5D 5S JH 5H\n5C 5D 5S\n")
    click(page.form.my_file)
    choose_file(page, tmp_path / "h.txt")
    assert "Line 2" in page.outcome.text()
    save(page, tmp_path / "x.pdf", qtbot)
    assert "Total 29" in text_of(tmp_path / "x-key.pdf")


def test_the_list_just_typed_is_printed_and_followed_as_it_changes(page, typed, tmp_path, qtbot):
    click(page.form.my_list)
    assert "list is empty" in page.outcome.text()
    typed.append(parse_hand("5C 5D 5S JH 5H"))
    page.form.topic.setCurrentIndex(SHEET_TOPICS.index("pegging"))
    click(page.form.my_list)
    page.hide()
    typed.append(parse_hand("2C 4C 6C 8C KD", crib=True))
    page.show()
    save(page, tmp_path / "x.pdf", qtbot)
    assert re.findall(r"Total (\d+)\b(?!\.)", text_of(tmp_path / "x-key.pdf")) == ["29", "0"]
    page.hide()
    typed.clear()
    page.show()
    assert page.form.order().hands == ()


def test_prepare_sets_up_a_worksheet_and_a_handout_leaves_the_stage_alone(page, switches, typed):
    typed.append(parse_hand("5C 5D 5S JH 5H"))
    click(page.form.my_list)
    kinds = (Kind.PAIR, Kind.RUN)
    order = Order(
        topic=PlayTopic.PEGGING, difficulty=Difficulty.EASY, count=6, versions=2, kinds=kinds
    )
    page.prepare(order)
    assert (page.form.order(), page.preview.page.heading.title) == (order, "Pegging · Version A")
    page.prepare(Order(Material.ANSWER_CARDS))
    assert (page.preview.page.heading.title, switches.kinds()) == ("Answer cards", kinds)


@pytest.mark.parametrize("code", ["01A-361", Order(topic=PlayTopic.KEEPS, count=40).code()])
def test_a_typed_code_brings_back_its_sheet_and_a_wrong_one_is_kept(page, qtbot, code):
    for text in (code, "ABC"):
        page.form.code.selectAll()
        qtbot.keyClicks(page.form.code, text)
        qtbot.keyClick(page.form.code, Qt.Key.Key_Return)
        assert (page.form.order(), page.form.code.text()) == (Order.from_code(code), text)
    assert "is not a code" in page.outcome.text()
    click(page.form.deal)
    assert page.form.order().edition is Edition.VARIED


def test_with_no_printer_print_says_so_and_offers_the_pdf(page, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    click(page.print)
    assert "No printer is installed" in page.outcome.text()
    assert (page.findChild(QPrintDialog), page.focusWidget()) == (None, page.save)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the dialog is the system’s own.")
def test_a_printer_gets_the_worksheet_and_then_its_key(page, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Office"])
    click(page.print)
    dialog = page.findChild(QPrintDialog)
    assert dialog.isVisible()
    printers = dialog.findChild(QComboBox, "printers")
    printers.setCurrentIndex(printers.findText("Print to File (PDF)"))
    dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
    with qtbot.waitSignal(page.runner.ended, timeout=60_000):
        dialog.accept()
    first, _, second, *_ = page_texts(tmp_path / "printed.pdf")
    assert ("Name" in first, "Answer key" in second) == (True, True)
