"""Asking for a file without blocking the rest of the program, and writing one whole."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.controls.basic import Outcome

LESSON_FILES = "Lessons (*.toml *.toml.txt)"


def ask_for_file(
    parent: QWidget,
    title: str,
    kinds: str,
    then: Callable[[Path], object],
    save_as: Path | None = None,
) -> None:
    """With `save_as` it is a file to write. A bare name is suggested in the user's documents."""
    from PySide6.QtWidgets import QFileDialog

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(documents, save_as.parent if save_as else "")
    dialog = QFileDialog(parent, title, str(folder), f"{kinds};;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.suffix)
        dialog.selectFile(save_as.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def write_whole(path: Path, data: bytes) -> None:
    """A failure leaves no part of a file, and any older file as it was."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
        return
    cause = file.errorString().rstrip(".")
    if file.error() == QSaveFile.FileError.RenameError:
        raise not_replaced(path, cause)
    raise CribbageError(f"{path} cannot be written: {cause}.")


def not_replaced(path: Path, cause: str | None) -> CribbageError:
    """Of a file that is open in Excel or a PDF reader, Windows says only that access is denied."""
    return CribbageError(
        f"{path} cannot be replaced: {cause}. "
        "If it is open in another program, close it there and try again."
    )


def ask_to_save(
    parent: QWidget,
    outcome: Outcome,
    title: str,
    kinds: str,
    suggested: Path,
    contents: Callable[[Path], bytes],
) -> None:
    """Ask where, write the `contents` for that file, and say how it went."""

    def save(path: Path) -> None:
        with outcome.of(f"Saved {path}."):
            write_whole(path, contents(path))

    ask_for_file(parent, title, kinds, save, suggested)
