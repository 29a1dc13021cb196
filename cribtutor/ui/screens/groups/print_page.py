"""Pages for a group, to look through and then to print or save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, Label, quiet_button
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.user_files import ask_for_file
from cribtutor.ui.printing.job import Work, print_pages, save_pages
from cribtutor.ui.printing.job_progress import Runner
from cribtutor.ui.printing.page import Page, PageSetup, Paper
from cribtutor.ui.printing.preview import PagePreview
from cribtutor.ui.printing.printers import ask_for_printer
from cribtutor.ui.screens.groups.errand import Errand


class PrintPage(Errand):
    def __init__(self) -> None:
        super().__init__("Back")
        self.pages: list[Page] = []
        self._lay_out: Callable[[PageSetup], list[Page]] = lambda _: []
        self._printed: Callable[[], object] = lambda: None
        self._shown = 0
        self.preview, self.runner, self._place = PagePreview(), Runner(), Label("", "strong")
        self.preview.setMinimumHeight(160)
        self._about = Label("", "muted", wrap=True)
        self.paper = Choices("Paper", {paper: paper.title() for paper in Paper}, self._refresh)
        self.paper.choose(Paper.usual())
        self.earlier = quiet_button("‹", partial(self._turn, -1), "key")
        self.later = quiet_button("›", partial(self._turn, 1), "key")
        self.earlier.setAccessibleName("The page before")
        self.later.setAccessibleName("The next page")
        self.save = Button("Save PDF…", self._ask_where)
        self.print = Button("Print…", self._ask_for_printer, "primary")
        turning = row(self.earlier, self._place, self.later, None, self.paper)
        buttons = (self.leave, self.save, self.print)
        self.arrange(buttons, self._about, (self.preview, 1), turning, self.runner)
        self.runner.ended.connect(self._stopped)

    def begin(
        self,
        title: str,
        about: str,
        lay_out: Callable[[PageSetup], list[Page]],
        printed: Callable[[], object] = lambda: None,
    ) -> None:
        """`printed` is called once the pages have been saved, or sent to a printer."""
        self._lay_out, self._printed = lay_out, printed
        self.title.setText(title)
        self._about.setText(about)
        self.outcome.say("")
        self._refresh()
        self.print.setFocus()

    def _refresh(self) -> None:
        self.pages, self._shown = self._lay_out(PageSetup(self.paper.value)), 0
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % len(self.pages)
        self.preview.show_page(self.pages[self._shown])
        self._place.setText(f"Page {self._shown + 1} of {len(self.pages)}")
        for button in (self.earlier, self.later):
            button.setEnabled(len(self.pages) > 1)

    def _ask_where(self) -> None:
        name = Path(f"{self.title.text().split()[0].lower().strip(':')}.pdf")
        ask_for_file(self, "Save as PDF", "PDF (*.pdf)", self._save, name)

    def _save(self, path: Path) -> None:
        self._run(save_pages(self.pages, path), f"Saved {path}.")

    def _ask_for_printer(self) -> None:
        with self.outcome.of():
            ask_for_printer(self, self.title.text(), self.paper.value, self._print)

    def _print(self, printer: QPrinter) -> None:
        self._run(print_pages(self.pages, printer), "Sent to the printer.", printer.abort)

    def _run(self, work: Work, success: str, abort: Callable[[], object] | None = None) -> None:
        def telling() -> Work:
            yield from work
            self._printed()

        self.runner.start(telling(), success, abort)
        self._allow(False)

    def _stopped(self, news: str, failed: bool) -> None:
        self._allow(True)
        self.leave.setFocus()
        self.outcome.report(news, failed=failed)

    def _allow(self, allowed: bool) -> None:
        for control in (self.leave, self.save, self.print, self.paper):
            control.setEnabled(allowed)
