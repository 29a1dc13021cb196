"""The teacher's own list of hands: typed, opened from a file, or kept from a presentation."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cribtutor.activities.calculator.typed_cards import understand
from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.lessons.shelf import as_lesson_file, lessons_folder
from cribtutor.learning.sheets.hand_files import OwnHands, read_own_hands
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand
from cribtutor.rules.words import counted, shortened
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Button, Outcome, Switch
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.grid_view import Columns, GridView
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save
from cribtutor.ui.screens.classroom.stage_switches import Kinds

_COLUMNS: Columns = {
    "Cards": lambda hand: hand.label,
    "Counted as": lambda hand: "crib" if hand.crib else "hand",
}
_MOST_FAULTS_SHOWN = 2


class HandList(QWidget):
    def __init__(self, database: Database, kinds: Kinds) -> None:
        super().__init__()
        self._list, self._kinds = OwnList(database), kinds
        self._cleared: tuple[Hand, ...] = ()
        self.field = CardField(
            "A hand", lambda text: text and understand(text).label, "JH 5D 4C 6S 5H"
        )
        self.crib, self.add = Switch("Crib"), Button("Add", self._add_typed)
        self.grid, self.outcome = GridView("My hands"), Outcome()
        self.remove = Button("Remove", self._remove)
        self.clear = Button("", self._clear_or_restore)
        self.open = Button(
            "Open a file…", lambda: ask_for_hands(self, self.outcome, self._add_from_file)
        )
        self.save = Button("Save as a lesson…", self._ask_to_save)
        typing = row((self.field, 1), column(row(self.crib, self.add), None))
        buttons = column(row(self.remove, self.clear), self.open, self.save, None)
        self.setLayout(column(typing, (row((self.grid, 1), buttons), 1), self.outcome))
        self.field.submitted.connect(self._add_typed)
        self._show()

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self._list.hands

    def append(self, hands: list[Hand]) -> None:
        self._list.add(hands)
        self._show(len(self.hands))

    def ready_hands(self) -> tuple[Hand, ...]:
        """A hand that is typed but not yet added is added, and comes first."""
        if self.field.text.strip():
            self.append([parse_hand(self.field.text, crib=self.crib.isChecked())])
            self.field.edit.clear()
            return (self.hands[-1], *self.hands[:-1])
        if not self.hands:
            raise IllegalError("Type a hand first: four cards, then the starter.")
        return self.hands

    def _add_typed(self) -> None:
        try:
            self.ready_hands()
        except CribbageError as error:
            self.field.show_error(error)

    def _show(self, row: int = 0) -> None:
        self.grid.show_items(self.hands, _COLUMNS, row=row)
        for button in (self.remove, self.save):
            button.setEnabled(bool(self.hands))
        self.clear.setText("Undo" if self._cleared and not self.hands else "Clear")
        self.clear.setEnabled(bool(self.hands or self._cleared))

    def _remove(self) -> None:
        self._list.remove(row := self.grid.currentIndex().row())
        self._show(row)

    def _clear_or_restore(self) -> None:
        self._cleared, hands = self.hands, () if self.hands else self._cleared
        self._list.replace(hands)
        self._show()

    def _add_from_file(self, own: OwnHands, path: Path) -> None:
        self.append([replace(hand, crib=self.crib.isChecked()) for hand in own.hands])

    def _ask_to_save(self) -> None:
        def contents(path: Path) -> bytes:
            return as_lesson_file(self.hands, self._kinds(), path.stem)

        with suppress(OSError):
            lessons_folder().mkdir(parents=True, exist_ok=True)
        name = lessons_folder() / "My hands.toml"
        ask_to_save(self, self.outcome, "Save as a lesson", "Lessons (*.toml)", name, contents)


def ask_for_hands(parent: QWidget, outcome: Outcome, use: Callable[[OwnHands, Path], None]) -> None:
    """The good lines are used even if some are bad."""

    def read(path: Path) -> None:
        try:
            own = read_own_hands(path)
            use(own, path)
        except CribbageError as error:
            outcome.report(_first_of(str(error).splitlines()), failed=True)
        else:
            using = f"Using {counted(len(own.hands), 'hand')} from {shortened(path.name, 30)}."
            outcome.report(f"{using} {_first_of(own.faults)}".strip(), failed=bool(own.faults))

    ask_for_file(parent, "Open a file of hands", "Hands (*.txt *.csv *.tsv *.xlsx)", read)


def _first_of(faults: Sequence[str]) -> str:
    shown, rest = faults[:_MOST_FAULTS_SHOWN], faults[_MOST_FAULTS_SHOWN:]
    more = [f"And {counted(len(rest), 'more bad line')}."] if rest else []
    return " ".join([*shown, *more])
