"""Asking which printer to use, without blocking the rest of the program."""

from collections.abc import Callable

from PySide6.QtPrintSupport import QAbstractPrintDialog, QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.printing.page import Paper

_NO_PRINTER = "No printer is installed. Choose Save PDF, and print the file from another computer."


def ask_for_printer(
    parent: QWidget, title: str, paper: Paper, then: Callable[[QPrinter], object]
) -> None:
    # With no printer, Windows shows no dialog at all.
    if not QPrinterInfo.availablePrinterNames():
        raise CribbageError(_NO_PRINTER)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(paper.page_size)
    printer.setFullPage(True)
    printer.setDocName(title)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QAbstractPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.finished.connect(lambda accepted: then(printer) if accepted else None)
    dialog.finished.connect(dialog.deleteLater)
    # The print dialog's own `open` wants a receiver and a slot.
    QDialog.open(dialog)
