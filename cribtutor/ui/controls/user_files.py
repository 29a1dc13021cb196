"""Asking for a file without blocking the rest of the program."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

LESSON_FILES = "Lessons (*.toml *.toml.txt)"


def ask_for_file(
    parent: QWidget,
    title: str,
    kinds: str,
    then: Callable[[Path], object],
    save_as: str = "",
    folder: Path | None = None,
) -> None:
    """With `save_as`, the name to suggest, the file is one to write."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, str(folder or documents), f"{kinds};;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()
