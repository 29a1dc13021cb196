"""A field for cards that are typed, clicked or shown, which always says what it understood."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import read
from cribtutor.ui.art.theme import scaled, set_look
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Button, Label, announce, is_enter
from cribtutor.ui.controls.camera.slot import CameraSlot
from cribtutor.ui.controls.deck_picker import DeckPicker

if TYPE_CHECKING:
    from cribtutor.activities.shown_cards import ShownCards
    from cribtutor.camera.reader import Reading

_CAMERA_HEIGHT = 300


class CardField(QWidget):
    """`understand` gives the words for "Read as", or raises the error to show."""

    changed = Signal()
    submitted = Signal()

    def __init__(
        self,
        name: str,
        understand: Callable[[str], str],
        example: str = "",
        *,
        camera: bool = False,
    ) -> None:
        super().__init__()
        self._understand = understand
        self.picker: DeckPicker | None = None
        self.taken: Cards = ()
        self.edit = QLineEdit()
        self.edit.setAccessibleName(name)
        self.edit.setPlaceholderText(example)
        self.deck = Button("Deck", self._toggle_deck)
        self.deck.setAccessibleName("Choose from the deck")
        self.message = Label("", "muted", wrap=True)
        self.camera = CameraSlot()
        self._shown: ShownCards | None = None
        self.camera.setMaximumHeight(scaled(_CAMERA_HEIGHT))
        entering = row((self.edit, 1), self.deck, self.camera.button, spacing=6)
        self.setLayout(column(entering, self.message, self.camera, spacing=4))
        self.camera.button.setVisible(camera)
        if camera:
            self.camera.take_pastes_from(self.edit)
            self.camera.seen.connect(self._take_what_is_shown)
            self.camera.restarted.connect(self._forget_what_was_shown)
        self.setFocusProxy(self.edit)
        self.edit.textChanged.connect(self._read)

    @property
    def text(self) -> str:
        return self.edit.text()

    def set_cards(self, cards: Cards) -> None:
        self.edit.setText(labels(cards))

    def show_error(self, error: CribbageError) -> None:
        self._say(str(error), wrong=True)
        announce(self, str(error))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _take_what_is_shown(self, reading: "Reading") -> None:
        from cribtutor.activities.shown_cards import ShownCards

        self._shown = self._shown or ShownCards()
        if typed := self._shown.news(reading, elsewhere=self.taken):
            self.edit.setText(typed)

    def _forget_what_was_shown(self) -> None:
        self._shown = None

    def _read(self) -> None:
        try:
            understood = self._understand(self.text)
        except CribbageError as error:
            self._say(str(error), wrong=True)
        else:
            self._say(understood and f"Read as {understood}", wrong=False)
        if self.picker:
            self.picker.mark(self._cards or (), self.taken)
        self.changed.emit()

    def _say(self, text: str, *, wrong: bool) -> None:
        self.message.setText(text)
        self.edit.setAccessibleDescription(text)
        set_look(self.message, "error" if wrong else "muted")
        set_look(self.edit, "wrong" if wrong else "")

    @property
    def _cards(self) -> Cards | None:
        """With the starter last, as the deck writes them. None if the text is unreadable."""
        try:
            return read(self.text).in_order
        except CribbageError:
            return None

    def _toggle_deck(self) -> None:
        self.picker = self.picker or DeckPicker(self, self._toggle, self.edit.clear)
        if self.picker.isVisible():
            self.picker.hide()
        else:
            self.picker.mark(self._cards or (), self.taken)
            self.picker.open()
            next(card for card in self.picker.cards.values() if card.isEnabled()).setFocus()

    def _toggle(self, card: Card) -> None:
        cards = self._cards
        if cards is None:
            self.edit.setText(f"{self.text} {card.label}")
        else:
            others = tuple(each for each in cards if each != card)
            self.set_cards(others if card in cards else (*cards, card))
