"""Beside the teacher’s preview: the outline, the notes, and the cards that can be swapped."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.presentation import Landmark, Presentation
from cribtutor.rules.cards import Card, Cards
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Panel, Switch, quiet_button
from cribtutor.ui.controls.deck_picker import DeckPicker
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.controls.slide_view import SlidePicture

_HIDDEN = "Your notes give the answers. They start hidden if the class may see this display."


class Notes(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.private = Switch("Show my notes", on=True)
        self.private.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.say, self.answer, self.watch, self.reteach = (Remark() for _ in range(4))
        named = {
            "SAY": self.say,
            "EXPECT": self.answer,
            "WATCH FOR": self.watch,
            "SO FAR": self.reteach,
        }
        self._notes = {
            words: holding(column(Label(name, "eyebrow"), words, spacing=1))
            for name, words in named.items()
        }
        self.next_slide, self._next = SlidePicture(160), Label("", "eyebrow")
        notes = scrolling(holding(column(*self._notes.values(), None, spacing=8)))
        secrets = holding(column((notes, 1), self._next, self.next_slide, spacing=3))
        why = Label(_HIDDEN, "muted", wrap=True)
        why.hide()
        self.setLayout(
            column(self.private, why, (holding(column(secrets)), 1), margin=10, spacing=6)
        )
        self.private.toggled.connect(why.setHidden)
        self.private.toggled.connect(secrets.setVisible)

    def show_notes(self, presentation: Presentation) -> None:
        slide, upcoming = presentation.slide, presentation.upcoming
        texts = (slide.say, slide.answer, slide.watch, presentation.to_reteach)
        for (words, note), text in zip(self._notes.items(), texts, strict=True):
            words.setText(text)
            note.setVisible(bool(text))
        self._next.setText("NEXT" if upcoming else "THAT IS THE END")
        self.next_slide.setVisible(upcoming is not None)
        self.next_slide.show_slide(upcoming)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.next_slide.setFixedHeight(
            max(90, min(self.width() * 9 // 16 - 12, self.height() // 3))
        )


class Outline(GridView):
    jumped = Signal(object)

    def __init__(self) -> None:
        super().__init__("Outline")
        self._landmarks: list[Landmark] = []
        self._title = ""
        # A click leaves the clicker's keys with the presentation.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._jump)
        self.activated.connect(self._jump)

    def show_place(self, title: str, presentation: Presentation) -> None:
        if (landmarks := presentation.outline) != self._landmarks or title != self._title:
            self._landmarks, self._title = landmarks, title
            self.show_items(landmarks, {title: lambda landmark: landmark.title})
        self.selectRow(landmarks.index(presentation.landmark))

    def _jump(self, index: QModelIndex) -> None:
        self.jumped.emit(self._landmarks[index.row()])


class Swapper(QWidget):
    def __init__(self, swap: Callable[[int, Card], None], keep_hand: Callable[[], object]) -> None:
        super().__init__()
        self._swap, self._place = swap, 0
        self._shown: Cards = ()
        self.cards: list[Button] = []
        self.keep = quiet_button("Add to my list", keep_hand)
        self.picker, self._row = DeckPicker(self, self._picked), row()
        self.setLayout(row(Label("Swap", "strong"), (self._row, 1), self.keep))

    def show_cards(self, cards: Cards, *, is_hand: bool) -> None:
        self.setVisible(bool(cards))
        self.keep.setVisible(is_hand)
        if cards and cards != self._shown:
            self._shown = cards
            clear(self._row)
            self.cards = [self._button(place, card) for place, card in enumerate(cards)]
            self._row.addWidget(Flow(self.cards, 3))

    def _button(self, place: int, card: Card) -> Button:
        button = quiet_button(card.label, partial(self._pick_for, place), "narrow")
        button.setAccessibleName(f"Swap the {card.name}")
        return button

    def _pick_for(self, place: int) -> None:
        self._place, card = place, self._shown[place]
        self.picker.mark((card,), ())
        self.picker.open()
        self.picker.cards.get(card, self.picker.done).setFocus()

    def _picked(self, card: Card) -> None:
        self.picker.dismiss()
        self._swap(self._place, card)
