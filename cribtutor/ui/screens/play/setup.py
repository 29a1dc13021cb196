"""Choosing an opponent, and how much help to have."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.scene import Pile
from cribtutor.coach.levels import Level
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.sheets.codes import read_code, write_code
from cribtutor.rules.cards import DECK
from cribtutor.rules.show import DEALT
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, labeled, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.workspace import MARGIN

_COUNTING = {
    "auto": "Count for me",
    "calling": "I count, check me",
    "muggins": "I count, with muggins",
    "miscounts": "Muggins, and it sometimes miscounts",
}
_ABOUT = {
    Level.GENTLE: "For a first game. It keeps middling cards, and does not look for points.",
    Level.BEGINNER: "It keeps its best hand, and pegs what it can see.",
    Level.CLUB: "It minds whose crib it is, and what its card lets you score.",
    Level.EXPERT: "It searches the play, and plays to the score.",
}
_ABOUT_COUNTING = {
    "auto": "Every score is counted and pegged for you.",
    "calling": "You call your own points. A slip is explained, and costs you nothing.",
    "muggins": "You call your own points, and the computer takes any that you miss.",
    "miscounts": "As under muggins, but the computer slips too. Catch it, and take its points.",
}
_ABOUT_CODES = (
    "Leave it blank for new cards. To swap seats, give a code and change who deals first."
)


class Setup(QWidget):
    started = Signal(object)
    canceled = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.level = Choices("Opponent", {level: level.title() for level in Level}, self._show_aids)
        self.counting = Choices("Counting", _COUNTING, self._show_aids)
        self.way = Choices("I count by", {way: way.label for way in Way})
        self.pegging = Choices("My counts", {False: "I move my peg", True: "Peg for me"})
        self.about = Label("", "felt", wrap=True)
        self.opponent = Label("", "felt-title", wrap=True)
        self.about_counting = Label("", "muted", wrap=True)
        self.think_again = Choices(
            "Before a blunder", {False: "Say nothing", True: "Ask “think again?”"}
        )
        self.dealer = Choices("First dealer", {COMPUTER: "The computer", LEARNER: "Me"})
        self.level.choose(settings.LEVEL.get(database))
        self.counting.choose(settings.COUNTING.get(database))
        self.think_again.choose(settings.THINK_AGAIN.get(database))
        self.shuffle, self.outcome = QLineEdit(), Outcome()
        self.shuffle.setAccessibleName("Shuffle code")
        self.shuffle.setMaximumWidth(scaled(200))
        self.start = Button("Start the game", self._start, "gold")
        self.cancel = Button("Back to my game", self.canceled.emit)
        choices = (self.level, self.counting, self.way, self.pegging, self.think_again, self.dealer)
        self._form = form = labeled(*choices, self.shuffle)
        form.setRowWrapPolicy(form.RowWrapPolicy.WrapLongRows)
        form.insertRow(2, "", self.about_counting)
        form.addRow("", Label(_ABOUT_CODES, "muted", wrap=True))
        options = holding(column(form, self.outcome, None, margin=14), "panel")
        title = row(Label("Play the computer", "title"), None, self.cancel)
        body = scrolling(holding(column(self._across_the_table(), (options, 1), spacing=10)))
        self.setLayout(column(title, (body, 1), spacing=10, margin=MARGIN))
        self.setFocusProxy(self.start)
        self.shuffle.returnPressed.connect(self._start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.cancel.isVisible():
            self.canceled.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        """Lessons and practice share these two choices."""
        self.way.choose(settings.WAY.get(self._database))
        self.pegging.choose(settings.PEG_FOR_ME.get(self._database))
        self._show_aids()

    def _across_the_table(self) -> QWidget:
        hand = Fan([Pile("", DECK[:DEALT], face_down=True)], 96, centered=True)
        words = column(self.opponent, self.about, row(self.start, None), spacing=6)
        return holding(row((words, 3), (hand, 2), spacing=14, margin=16), "felt")

    def _show_aids(self) -> None:
        self.opponent.setText(f"{self.level.value.title()} opponent")
        self.about.setText(_ABOUT[self.level.value])
        self.about_counting.setText(_ABOUT_COUNTING[self.counting.value])
        for aid in (self.way, self.pegging):
            self._form.setRowVisible(aid, self.counting.value != "auto")

    def _start(self) -> None:
        database, code, counting = self._database, self.shuffle.text().strip(), self.counting.value
        with self.outcome.of():
            shuffle = code and write_code(read_code(code))
            settings.LEVEL.set(database, self.level.value)
            settings.COUNTING.set(database, counting)
            settings.THINK_AGAIN.set(database, self.think_again.value)
            settings.WAY.set(database, self.way.value)
            settings.PEG_FOR_ME.set(database, self.pegging.value)
            versus = Versus.start(
                database,
                self.level.value,
                dealer=self.dealer.value,
                shuffle=shuffle,
                calling=counting != "auto",
                muggins=counting in ("muggins", "miscounts"),
                miscounting=counting == "miscounts",
            )
            self.shuffle.clear()
            self.started.emit(versus)
