"""Choosing what to print, seeing its first page, and sending it to a file or a printer."""

from collections.abc import Callable, Mapping
from pathlib import Path
from random import randrange

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtPrintSupport import QAbstractPrintDialog, QPrintDialog, QPrinter
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QSpinBox, QWidget

from cribtutor.learning.dealing import SEEDS, Difficulty, Topic
from cribtutor.learning.hand_files import MAX_BYTES
from cribtutor.learning.sheets.order import (
    MOST_PROBLEMS,
    MOST_VERSIONS,
    SUBJECTS,
    USUAL_COUNT,
    Material,
    Order,
)
from cribtutor.learning.sheets.own_hands import read_own_hands
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.show import Hand, Kind
from cribtutor.rules.words import counted, shortened
from cribtutor.text_files import read_text
from cribtutor.ui.printing.destinations import key_beside
from cribtutor.ui.printing.job import Job, Steps, first_page
from cribtutor.ui.printing.page import Paper
from cribtutor.ui.printing.preview import Preview
from cribtutor.ui.printing.runner import Runner
from cribtutor.ui.theme import TARGET, scaled, set_look
from cribtutor.ui.widgets.arranging import column, holding, row
from cribtutor.ui.widgets.choices import Choices
from cribtutor.ui.widgets.controls import Button, Label, Switch
from cribtutor.ui.widgets.file_dialogs import ask_for_file
from cribtutor.ui.widgets.outcome import Outcome

_MATERIALS: Mapping[Material, str] = {
    Material.WORKSHEET: "Worksheet",
    Material.RULES: "Rules card",
    Material.BOARD: "Board",
    Material.STACK: "Stacking list",
}


class PrintPage(QWidget):
    """Call `refresh` when the stage switches behind `kinds` change."""

    def __init__(self, kinds: Callable[[], tuple[Kind, ...]]) -> None:
        super().__init__()
        self._kinds = kinds
        self._seed = randrange(SEEDS)
        self._hands: tuple[Hand, ...] = ()
        self._source: Path | None = None
        self.material = Choices("What to print", _MATERIALS, self.refresh)
        self.topic = QComboBox()
        self.topic.addItems([subject.title() for subject in SUBJECTS])
        self.topic.setCurrentIndex(SUBJECTS.index(Topic.MIXED))
        self.topic.currentIndexChanged.connect(lambda: self.refresh())
        self.difficulty = Choices("Difficulty", {d: d.title() for d in Difficulty}, self.refresh)
        self.difficulty.choose(Difficulty.MEDIUM)
        self.count = self._number(USUAL_COUNT, MOST_PROBLEMS)
        self.versions = self._number(1, MOST_VERSIONS)
        self.deal = Button("Deal again", self._deal_again)
        self.own = Button("Use my file…", self._ask_for_hands)
        self.paper = Choices("Paper", {paper: paper.title() for paper in Paper}, self.refresh)
        if QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada):
            self.paper.choose(Paper.LETTER)
        self.key = Switch("Answer key", on=True)
        self.save = Button("Save PDF…", self._ask_where, "primary")
        self.print = Button("Print…", self._ask_for_printer)
        self.outcome = Outcome()
        self.runner = Runner()
        self.runner.ended.connect(self._ended)
        self.preview = Preview()
        self._lay_out()

    def _number(self, usual: int, most: int) -> QSpinBox:
        field = QSpinBox()
        field.setRange(1, most)
        field.setValue(usual)
        field.setMinimumHeight(TARGET)
        field.valueChanged.connect(lambda: self.refresh())
        return field

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(6)
        form.addRow(self.material)
        for name, field in {
            "Topic": self.topic,
            "Difficulty": self.difficulty,
            "Problems": self.count,
            "Versions": self.versions,
            "Cards": holding(row(self.deal, self.own, None, spacing=4)),
            "Paper": holding(row(self.paper, self.key)),
        }.items():
            label = Label(name)
            label.setMinimumHeight(TARGET)
            field.setAccessibleName(name)
            form.addRow(label, field)
        form.setContentsMargins(0, 0, 0, 0)
        self._form = holding(form)
        self._actions = holding(row((self.save, 1), (self.print, 1)))
        side = holding(column(self._form, self.outcome, None, self._actions, self.runner))
        side.setMaximumWidth(scaled(460))
        self.setLayout(row(side, (self.preview, 1), spacing=16))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        self._enable_choices()
        page = None
        with self.outcome.of():
            page = first_page(self._order(), self.paper.value)
        self.preview.show_page(page)
        self.save.setEnabled(page is not None)
        self.print.setEnabled(page is not None)

    @property
    def _has_problems(self) -> bool:
        return self.material.value in (Material.WORKSHEET, Material.STACK)

    @property
    def _wants_key(self) -> bool:
        return self.key.isChecked() and self.material.value is Material.WORKSHEET

    def _enable_choices(self) -> None:
        for choice in (self.topic, self.count, self.versions, self.deal, self.own):
            choice.setEnabled(self._has_problems)
        self.difficulty.setEnabled(self._has_problems and not self._hands)
        self.key.setEnabled(self.material.value is Material.WORKSHEET)
        self.deal.setText("Deal instead" if self._hands else "Deal again")

    def _order(self) -> Order:
        if not self._has_problems:
            return Order(self.material.value)
        return Order(
            self.material.value,
            SUBJECTS[self.topic.currentIndex()],
            self.difficulty.value,
            self.count.value(),
            self.versions.value(),
            self._seed,
            self._kinds(),
            self._hands,
        )

    def _deal_again(self) -> None:
        self._seed = (self._seed + randrange(1, SEEDS)) % SEEDS
        self._hands, self._source = (), None
        self.count.setMaximum(MOST_PROBLEMS)
        self.refresh()

    def _ask_for_hands(self) -> None:
        ask_for_file(self, "Open a file of hands", "Hands (*.txt *.csv *.tsv)", self._open_hands)

    def _open_hands(self, path: Path) -> None:
        try:
            own = read_own_hands(read_text(path, MAX_BYTES))
        except CribbageError as error:
            self._say(_first_of(str(error).splitlines()), failed=True)
            return
        self._hands, self._source = own.hands, path
        self.count.setMaximum(len(own.hands))
        self.count.setValue(len(own.hands))
        self.refresh()
        if self.preview.page:
            using = f"Using {counted(len(own.hands), 'hand')} from {shortened(path.name, 30)}."
            self._say(f"{using} {_first_of(list(own.faults))}".strip(), failed=bool(own.faults))

    def _ask_where(self) -> None:
        ask_for_file(self, "Save as PDF", "PDF (*.pdf)", self._save, f"{self.material.value}.pdf")

    def _save(self, path: Path) -> None:
        key = key_beside(path) if self._wants_key else None
        saved = f"Saved {path.name}" + (f" and its key, {key.name}." if key else ".")
        self._run(lambda job: job.save(path, key, self._source), saved)

    def _ask_for_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(self.paper.value.page_size)
        printer.setFullPage(True)
        printer.setDocName(_MATERIALS[self.material.value])
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QAbstractPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(lambda accepted: self._print(printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        # The print dialog's own `open` wants a receiver and a slot.
        QDialog.open(dialog)

    def _print(self, printer: QPrinter) -> None:
        key = self._wants_key
        self._run(lambda job: job.print_on(printer, key=key), "Sent to the printer.", printer.abort)

    def _run(
        self, steps: Callable[[Job], Steps], success: str, abort: Callable[[], object] | None = None
    ) -> None:
        with self.outcome.of():
            self.runner.start(steps(Job(self._order(), self.paper.value)), success, abort)
            self._form.setEnabled(False)
            self._actions.hide()

    def _ended(self, message: str, failed: bool) -> None:
        self._form.setEnabled(True)
        self._actions.show()
        self.save.setFocus()
        self._say(message, failed=failed)

    def _say(self, message: str, *, failed: bool) -> None:
        set_look(self.outcome, "error" if failed else "right")
        self.outcome.say(message)


def _first_of(faults: list[str], most: int = 2) -> str:
    """There is room for only a few."""
    rest = [f"And {counted(len(faults) - most, 'more bad line')}."] if len(faults) > most else []
    return " ".join([*faults[:most], *rest])
