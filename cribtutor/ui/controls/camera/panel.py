"""The camera or a photo, with what was read in it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QImage, QShowEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.shown_cards import how_it_went
from cribtutor.camera.layout import left_to_right
from cribtutor.camera.reader import Reading
from cribtutor.rules.cards import Card
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Label, announce, quiet_button
from cribtutor.ui.controls.camera.background_reader import BackgroundReader
from cribtutor.ui.controls.camera.preview import Preview
from cribtutor.ui.controls.camera.slot import photo_in
from cribtutor.ui.controls.card_swapper import CardSwapper
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import ask_for_file

if TYPE_CHECKING:
    from cribtutor.ui.controls.camera.feed import Feed

_PHOTOS = "Photos (*.jpg *.jpeg *.png *.webp *.bmp *.gif *.tif *.tiff)"
_NO_LIBRARY = "The camera cannot be used, because a system library is missing."
_INSTEAD = "You can open a photo, or type the cards."
_MOST_TO_CORRECT = 6


class CameraPanel(QWidget):
    """`seen` gives each steady reading. Only the cards of a hand can be corrected here."""

    seen = Signal(object)
    began = Signal()

    def __init__(self, in_a_hand: Callable[[], bool]) -> None:
        super().__init__()
        self.feed: Feed | None = None
        self._in_a_hand, self._live = in_a_hand, False
        self._reading, self._corrections = Reading(), dict[Card, Card]()
        self.reader, self.preview = BackgroundReader(self), Preview()
        self.words, self.cards = (
            Label("", "small", wrap=True),
            CardSwapper("Correct", self._correct),
        )
        self.cameras = DropDown("Which camera", 8)
        self.live = quiet_button("Live", self.go_live)
        self.photo = quiet_button("Photo…", self._ask_for_a_photo)
        sources = Flow((self.live, self.photo, self.cameras), 4, justified=True)
        self.setLayout(column((self.preview, 1), self.words, self.cards, sources, spacing=4))
        for unneeded in (self.cards, self.cameras):
            unneeded.hide()
        self.setAcceptDrops(True)
        self.cameras.activated.connect(self.go_live)
        self.reader.read.connect(self._take)
        self.reader.refused.connect(self._complain)

    def go_live(self) -> None:
        self._begin(live=True)
        try:
            from cribtutor.ui.controls.camera.feed import Feed
        except ImportError:
            self._do_without(_NO_LIBRARY)
            return
        if self.feed is None:
            self.feed = Feed(self)
            self.feed.shown.connect(self._show_frame)
            self.feed.failed.connect(self._do_without)
            self.feed.cameras_changed.connect(self._list_cameras)
            self._list_cameras()
        self.feed.start(max(0, self.cameras.currentIndex()))

    def read_photo(self, photo: Path | QImage) -> None:
        self._begin(live=False)
        self.reader.read_photo(photo)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()
        self.preview.show_picture(QImage())

    def showEvent(self, event: QShowEvent) -> None:
        if self._live:
            self.go_live()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(photo_in(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if (photo := photo_in(event.mimeData())) is not None:
            self.read_photo(photo)

    def _stop(self) -> None:
        self.reader.forget()
        if self.feed:
            self.feed.stop()

    def _begin(self, *, live: bool) -> None:
        self._stop()
        self._live, self._corrections = live, {}
        self.preview.show_picture(QImage())
        self.preview.show_reading(Reading())
        self.cards.hide()
        self._say("Starting the camera…" if live else "Reading the photo…")
        self.began.emit()

    def _ask_for_a_photo(self) -> None:
        ask_for_file(self, "Open a photo of cards", _PHOTOS, self.read_photo)

    def _list_cameras(self) -> None:
        assert self.feed is not None
        chosen = self.cameras.currentText()
        self.cameras.clear()
        self.cameras.addItems(self.feed.names)
        self.cameras.setCurrentText(chosen)
        self.cameras.setVisible(self.cameras.count() > 1)

    def _show_frame(self, frame: QImage) -> None:
        if self._live and self.isVisible():
            self.preview.show_picture(frame)
            self.reader.read_frame(frame)

    def _take(self, reading: Reading, photo: QImage | None = None) -> None:
        if photo:
            self.preview.show_picture(photo)
        # While a card is being chosen, the row of cards must stay as it was tapped.
        if self.cards.picker.isVisible():
            return
        shown, in_a_hand = reading.corrected(self._corrections), self._in_a_hand()
        # The cards of a hand that has been lowered can still be corrected.
        if read := {each.card for each in (*reading.sure, *reading.doubtful)}:
            self._reading = reading
            self._corrections = {was: to for was, to in self._corrections.items() if was in read}
            cards = left_to_right((*shown.sure, *shown.doubtful))
            offered = cards if in_a_hand and len(cards) <= _MOST_TO_CORRECT else ()
            self.cards.show_cards(offered, [each.card for each in shown.doubtful])
        self.preview.show_reading(shown)
        self._say(how_it_went(shown, in_a_hand=in_a_hand))
        self.seen.emit(shown)

    def _correct(self, place: int, card: Card) -> None:
        """A card that is there already changes places with it."""
        tapped, read_as = (
            self.cards.shown[place],
            {to: was for was, to in self._corrections.items()},
        )
        if card in self.cards.shown:
            self._corrections[read_as.get(card, card)] = tapped
        self._corrections[read_as.get(tapped, tapped)] = card
        self._take(self._reading)

    def _do_without(self, why: str) -> None:
        self.preview.show_picture(QImage())
        self._complain(f"{why} {_INSTEAD}")

    def _complain(self, why: str) -> None:
        self._say(why, "error")

    def _say(self, words: str, look: str = "small") -> None:
        if words != self.words.text():
            self.words.setText(words)
            set_look(self.words, look)
            announce(self, words)
