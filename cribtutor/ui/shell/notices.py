"""Bars across the window: nothing is being saved, a file was damaged, or something failed."""

from datetime import datetime

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, Label, Panel, announce


class StorageNotice(Panel):
    def __init__(self, database: Database) -> None:
        super().__init__("notice")
        self._database = database
        self.words = Label("", "small", wrap=True)
        self.restore = Button("Restore the backup", self._restore, "primary")
        self.dismiss = Button("Start afresh", self._dismiss)
        self.setLayout(row((self.words, 1), self.restore, self.dismiss, margin=6))

    def refresh(self) -> None:
        database, offer = self._database, self._database.backups.offer
        damaged = not database.problem and bool(offer or database.set_aside)
        words = database.problem
        if damaged:
            name = f" as {database.set_aside.name}" if database.set_aside else ""
            made = offer and datetime.fromtimestamp(offer.stat().st_mtime)
            backup = (
                f"The last backup is from {made:%Y-%m-%d %H:%M}." if made else "It had no backup."
            )
            words = f"Your data file was damaged, and has been set aside{name}. {backup}"
        self.words.setText(words)
        self.restore.setVisible(damaged and offer is not None)
        self.dismiss.setVisible(damaged)
        self.setVisible(bool(words))

    def _restore(self) -> None:
        try:
            self._database.take_offer()
        except CribbageError as error:
            self.words.setText(str(error))

    def _dismiss(self) -> None:
        self._database.decline_offer()
        self.refresh()


class WarningNotice(Panel):
    def __init__(self) -> None:
        super().__init__("notice")
        self.words = Label("", "small", wrap=True)
        self.setLayout(row((self.words, 1), Button("Close", self.hide), margin=6))
        self.hide()

    def say(self, words: str) -> None:
        self.words.setText(words)
        self.show()
        announce(self, words)
