"""Bars across the window: nothing is being saved, data was damaged, or something has happened."""

from PySide6.QtCore import QTimer

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.database import Database
from cribtutor.storage.recovery import account_of, put_behind
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, Label, Panel, announce

# Most notices come at the start, before a screen reader has found the window.
_ANNOUNCED_AFTER_MILLISECONDS = 1000


class StorageNotice(Panel):
    def __init__(self, database: Database) -> None:
        super().__init__("notice")
        self._database = database
        self.words = Label("", "small", wrap=True)
        self.restore = Button("Restore the backup", self._restore, "primary")
        self.dismiss = Button("", self._dismiss)
        self.setLayout(row((self.words, 1), self.restore, self.dismiss, margin=6))

    def refresh(self) -> None:
        database = self._database
        words, offered = database.problem or account_of(database), database.backups.on_offer
        if words != self.words.text():
            QTimer.singleShot(_ANNOUNCED_AFTER_MILLISECONDS, self, self._announce)
        self.words.setText(words)
        self.restore.setVisible(bool(offered) and not database.problem)
        self.dismiss.setText("Go on without it" if offered else "Close")
        self.dismiss.setVisible(not database.problem)
        self.setVisible(bool(words))

    def _announce(self) -> None:
        announce(self, self.words.text())

    def _restore(self) -> None:
        # Merging needs all that is stored, which most starts do without.
        from cribtutor.storage.merging import take_offer

        try:
            take_offer(self._database)
        except CribbageError as error:
            self.words.setText(str(error))
            self._announce()

    def _dismiss(self) -> None:
        put_behind(self._database)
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
