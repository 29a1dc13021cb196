"""The felt of a game against the computer, on which cards are dealt, thrown, cut and laid."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.prompt import Prompt
from cribtutor.activities.games.seating import Seating
from cribtutor.activities.scene import Counting, Pegging
from cribtutor.rules.cards import Card
from cribtutor.ui.art.card_art import paint_back, paint_card
from cribtutor.ui.art.card_table_art import (
    CRIB,
    THEIRS,
    TableLayout,
    between,
    paint_call,
    paint_seats,
)
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import around, fill_rounded, painter_on, saved
from cribtutor.ui.art.scratchpad_art import paint_pad_on_the_table, place_on_the_table
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.controls.tabletop.felt import CardButton, click_by_key
from cribtutor.ui.controls.tabletop.hand_view import HandView

_MILLISECONDS = 320
_PANEL = 430


class CardTable(QWidget):
    """The learner's cards are buttons. A hand that is being shown takes the place of the play."""

    card_clicked = Signal(object)
    clicked = Signal()

    def __init__(self, panel: QWidget) -> None:
        super().__init__()
        self.seating = self._before = Seating()
        self.cards: list[CardButton] = []
        self.hand_view, self._panel = HandView(), panel
        for part in (self.hand_view, panel):
            part.setParent(self)
        self.hand_view.hide()
        self.motion = Motion(self, _MILLISECONDS)
        self.motion.valueChanged.connect(self._place_cards)
        self.setAccessibleName("Card table")
        self.setMinimumHeight(270)

    def show_seating(self, seating: Seating) -> None:
        if replace(seating, says="", scores=()) != replace(self.seating, says="", scores=()):
            self._before = self.seating if seating.deal == self.seating.deal else Seating()
            self.motion.play()
        self.seating = seating
        while len(self.cards) > len(seating.mine):
            self.cards[-1].hide()
            self.cards.pop().deleteLater()
        for place, card in enumerate(seating.mine):
            if place == len(self.cards):
                self.cards.append(button := CardButton(self))
                button.clicked.connect(
                    lambda _=False, button=button: self.card_clicked.emit(button.card)
                )
            self.cards[place].show_card(card, "Your hand")
        self._place_cards()
        self.setAccessibleDescription(seating.spoken)
        self.update()

    def show_prompt(self, prompt: Prompt) -> None:
        """The cards bear keys while one is wanted, and those that cannot be played are dimmed."""
        play = self.seating.play
        for place, button in enumerate(self.cards):
            button.setChecked(button.card in prompt.picked)
            button.key = str(place + 1) if prompt.from_hand else ""
            button.dimmed = bool(prompt.from_hand and play and not play.play.fits(button.card))
            button.update()
        self.hand_view.setVisible(isinstance(prompt.view, Counting))
        if isinstance(view := prompt.view, Counting):
            self.hand_view.show_hand(
                view.hand, view.chart, label=view.label, placeholder=prompt.empty_chart
            )

    def click_by_key(self, event: QKeyEvent) -> bool:
        return click_by_key(self.cards, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        layout = self._layout
        self._panel.setGeometry(layout.panel.toRect())
        self.hand_view.setGeometry(layout.show.toRect())
        self._place_cards()

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, seating, share = self._layout, self.seating, self.motion.share
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            paint_seats(painter, layout, seating)
            if seating.play and self.hand_view.isHidden():
                self._paint_play(painter, seating.play)
            for key, place in self._places.items():
                if not isinstance(key, Card):
                    paint_back(painter, place)
            if seating.starter:
                # It turns over by growing from its edge.
                width = layout.deck.width() * (1 if self._before.starter else max(share, 0.05))
                with saved(painter):
                    painter.setClipRect(
                        around(
                            layout.deck.center().x(),
                            layout.deck.center().y(),
                            width + 2,
                            self.height(),
                        )
                    )
                    paint_card(painter, layout.deck, seating.starter)
            if seating.says and share == 1 and self.hand_view.isHidden():
                paint_call(painter, layout, seating)

    @property
    def _layout(self) -> TableLayout:
        return TableLayout(QRectF(self.rect()), min(scaled(_PANEL), self.width() * 0.44))

    @property
    def _places(self) -> dict[Hashable, QRectF]:
        """Each on its way from where it lay before or, if it is new, from where it came."""
        layout = self._layout
        before, now = layout.places(self._before), layout.places(self.seating)
        thrown = [before[card] for card in self._before.mine if card not in now]
        thrown += [before[THEIRS, n] for n in range(self.seating.theirs, self._before.theirs)]
        before |= {(CRIB, self._before.crib + n): place for n, place in enumerate(thrown)}
        return {
            key: between(before.get(key, layout.deck), end, self.motion.share)
            for key, end in now.items()
        }

    def _place_cards(self) -> None:
        places = self._places
        for button in self.cards:
            if button.card in places:
                button.place(places[button.card])

    def _paint_play(self, painter: QPainter, view: Pegging) -> None:
        layout, played, earlier = self._layout, view.play.played, self._before.play
        landing = (
            self.motion.share < 1
            and len(played) == (len(earlier.play.played) if earlier else 0) + 1
        )
        paint_pad_on_the_table(painter, layout.pad, view, landing=landing)
        if landing:
            card = played[-1].card
            start = layout.places(self._before).get(card, layout.theirs(self.seating.theirs))
            end = place_on_the_table(layout.pad, len(played) - 1)
            paint_card(painter, between(start, end, self.motion.share), card)
