"""Seeing the first page of what is to be printed, and sending it all to a file or a printer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from cribtutor.learning.sheets.hand_files import OwnHands
from cribtutor.learning.sheets.order import Order
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import Hand
from cribtutor.rules.words import counted
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Outcome
from cribtutor.ui.controls.user_files import ask_for_file
from cribtutor.ui.printing.destinations import key_beside
from cribtutor.ui.printing.job import Job, Work, first_page
from cribtutor.ui.printing.job_progress import Runner
from cribtutor.ui.printing.preview import PagePreview
from cribtutor.ui.printing.printers import ask_for_printer
from cribtutor.ui.screens.classroom.hand_list import ask_for_hands
from cribtutor.ui.screens.classroom.order_form import MATERIALS, OrderForm
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches


class PrintTab(QWidget):
    """Call `refresh` when the switches change. `own_list` gives the hands typed under Hands.

    `printed` gives each version of a worksheet that has been saved or sent to a printer.
    """

    printed = Signal(object)

    def __init__(self, switches: StageSwitches, own_list: Callable[[], tuple[Hand, ...]]) -> None:
        super().__init__()
        self._own_list = own_list
        self.form, self.preview = OrderForm(switches), PagePreview()
        self.outcome, self.runner = Outcome(), Runner()
        self.save = Button("Save PDF…", self._ask_where, "primary")
        self.print = Button("Print…", self._ask_for_printer)
        self._actions = holding(row((self.save, 1), (self.print, 1)))
        choices = scrolling(holding(column(self.form, None)))
        self._side = holding(column((choices, 1), self.outcome, self._actions, self.runner))
        self.setLayout(row((self._side, 2), (self.preview, 1), spacing=16))
        self.form.changed.connect(self.refresh)
        self.form.code.editingFinished.connect(self._read_code)
        self.form.my_list.clicked.connect(self._use_list)
        self.form.my_file.clicked.connect(lambda: ask_for_hands(self, self.outcome, self._use_file))
        self.runner.ended.connect(self._ended)

    def prepare(self, order: Order) -> None:
        """Set up the form, and for a worksheet the stage switches too. Nothing is printed yet."""
        self.form.take(order)

    def showEvent(self, event: QShowEvent) -> None:
        self._side.setMaximumWidth(scaled(600))
        self.form.follow_list(self._own_list())
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        page = None
        with self.outcome.of():
            order = self.form.order()
            page = first_page(order, self.form.paper.value)
            self.form.code.setText(order.code() or "")
        self.preview.show_page(page)
        self._actions.setEnabled(page is not None)

    def _read_code(self) -> None:
        if self.form.code.isModified():
            with self.outcome.of():
                self.form.take_code()

    def _use_list(self) -> None:
        hands = self._own_list()
        with self.outcome.of(f"Using {counted(len(hands), 'hand')} from your list."):
            if not hands:
                raise IllegalError("Your list is empty. Type some hands under Hands, My own list.")
            self.form.use_hands(hands)
            self.form.order()

    def _use_file(self, own: OwnHands, path: Path) -> None:
        self.form.use_hands(own.hands, path)
        # Other choices may not suit a file, and then that is the thing to say.
        self.form.order()

    def _ask_where(self) -> None:
        name = Path(f"{self.form.material.value}.pdf")
        ask_for_file(self, "Save as PDF", "PDF (*.pdf)", self._save, name)

    def _save(self, path: Path) -> None:
        key = key_beside(path) if self.form.wants_key else None
        saved = f"Saved {path.name}" + (f" and its key, {key.name}." if key else ".")
        self._run(lambda job: job.save(path, key, self.form.source), saved)

    def _ask_for_printer(self) -> None:
        title, paper = MATERIALS[self.form.material.value], self.form.paper.value
        with self.outcome.of():
            ask_for_printer(self, title, paper, self._print)
        if self.outcome.failed:
            self.save.setFocus()

    def _print(self, printer: QPrinter) -> None:
        key = self.form.wants_key
        self._run(lambda job: job.print_on(printer, key=key), "Sent to the printer.", printer.abort)

    def _run(
        self, steps: Callable[[Job], Work], success: str, abort: Callable[[], object] | None = None
    ) -> None:
        with self.outcome.of():
            self.runner.start(self._telling(steps), success, abort)
            self.form.setEnabled(False)
            self._actions.hide()

    def _telling(self, steps: Callable[[Job], Work]) -> Work:
        job = Job(self.form.order(), self.form.paper.value)
        yield from steps(job)
        self.printed.emit(job.sheets)

    def _ended(self, message: str, failed: bool) -> None:
        self.form.setEnabled(True)
        self._actions.show()
        self.save.setFocus()
        self.outcome.report(message, failed=failed)
