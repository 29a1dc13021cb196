"""Asking for a teacher's file of hands, and saying what came of it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cribtutor.learning.hand_files import MAX_BYTES
from cribtutor.learning.sheets.own_hands import OwnHands, read_own_hands
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import counted, shortened
from cribtutor.text_files import read_text
from cribtutor.ui.widgets.file_dialogs import ask_for_file
from cribtutor.ui.widgets.outcome import Outcome

_MOST_FAULTS_SHOWN = 2


def ask_for_hands(parent: QWidget, outcome: Outcome, use: Callable[[OwnHands, Path], None]) -> None:
    """The good lines are used even if some are bad."""

    def read(path: Path) -> None:
        try:
            own = read_own_hands(read_text(path, MAX_BYTES))
            use(own, path)
        except CribbageError as error:
            outcome.report(_first_of(str(error).splitlines()), failed=True)
        else:
            using = f"Using {counted(len(own.hands), 'hand')} from {shortened(path.name, 30)}."
            outcome.report(f"{using} {_first_of(own.faults)}".strip(), failed=bool(own.faults))

    ask_for_file(parent, "Open a file of hands", "Hands (*.txt *.csv *.tsv)", read)


def _first_of(faults: Sequence[str]) -> str:
    shown, rest = faults[:_MOST_FAULTS_SHOWN], faults[_MOST_FAULTS_SHOWN:]
    return " ".join([*shown, *[f"And {counted(len(rest), 'more bad line')}."] * bool(rest)])
