import sys

import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QComboBox, QLineEdit

from cribtutor.learning.sheets.order import SHEET_TOPICS, Material
from cribtutor.rules.show import Kind
from cribtutor.ui.screens.classroom.print_tab import PrintTab
from tests.paper import page_texts, text_of
from tests.ui.hands_on import choose_file, click


@pytest.fixture
def kinds():
    return list(Kind)


@pytest.fixture
def page(qtbot, kinds):
    page = PrintTab(lambda: tuple(kinds))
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
    first, second = page_texts(tmp_path / "x.pdf")
    assert (code in first, "Version B" in second) == (True, True)
    assert "Answer key" in text_of(tmp_path / "x-key-2.pdf")
    assert (tmp_path / "x-key.pdf").read_text() == "mine"
    assert "x-key-2.pdf" in page.outcome.text()


def test_the_preview_follows_the_choices_and_everything_fits(page):
    titles = set()
    for button in page.form.material.buttons.values():
        click(button)
        titles.add(page.preview.page.heading.title)
        assert page.size().toTuple() == (848, 560)
    assert len(titles) == len(Material)
    before = page.preview.page.heading.source
    click(page.form.deal)
    assert page.preview.page.heading.source != before


def test_a_topic_that_is_switched_off_cannot_be_saved(page, kinds):
    page.form.topic.setCurrentIndex(SHEET_TOPICS.index("runs"))
    kinds.remove(Kind.RUN)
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
    click(page.form.own)
    choose_file(page, tmp_path / "h.txt")
    assert "Line 2" in page.outcome.text()
    save(page, tmp_path / "x.pdf", qtbot)
    assert "Total 29" in text_of(tmp_path / "x-key.pdf")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the dialog is the system’s own.")
def test_a_printer_gets_the_worksheet_and_then_its_key(page, tmp_path, qtbot):
    click(page.print)
    dialog = page.findChild(QPrintDialog)
    assert dialog.isVisible()
    printers = dialog.findChild(QComboBox, "printers")
    printers.setCurrentIndex(printers.findText("Print to File (PDF)"))
    dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
    with qtbot.waitSignal(page.runner.ended, timeout=60_000):
        dialog.accept()
    first, second, *_ = page_texts(tmp_path / "printed.pdf")
    assert ("Name" in first, "Answer key" in second) == (True, True)
