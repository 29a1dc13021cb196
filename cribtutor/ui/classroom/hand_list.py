"""The teacher's own list of hands: typed, opened from a file, or kept from a presentation."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cribtutor.activities.calculator import understand
from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.classroom.sources import Kinds
from cribtutor.activities.own_lessons import lessons_folder, save_as_lesson
from cribtutor.learning.sheets.own_hands import OwnHands
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand
from cribtutor.storage.database import Database
from cribtutor.ui.classroom.hand_file import ask_for_hands
from cribtutor.ui.widgets.arranging import column, row
from cribtutor.ui.widgets.card_field import CardField
from cribtutor.ui.widgets.controls import Button, Switch
from cribtutor.ui.widgets.file_dialogs import ask_for_file
from cribtutor.ui.widgets.grid_view import Columns, GridView
from cribtutor.ui.widgets.outcome import Outcome

_COLUMNS: Columns = {
    "Cards": lambda hand: hand.label,
    "Counted as": lambda hand: "crib" if hand.crib else "hand",
}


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
        def save(path: Path) -> None:
            with self.outcome.of(f"Saved {path}."):
                save_as_lesson(self.hands, self._kinds(), path)

        with suppress(OSError):
            lessons_folder().mkdir(parents=True, exist_ok=True)
        ask_for_file(
            self, "Save as a lesson", "Lessons (*.toml)", save, "My hands.toml", lessons_folder()
        )
