"""Shows any view of the table: piles of cards, a hand over its chart, the scratchpad, or words."""

from bisect import bisect
from functools import cached_property

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from cribtutor.activities.scene import Counting, Pegging, Spread, View, columns_of
from cribtutor.rules.play import Play
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.art.scratchpad_art import column_edges, paint_scratchpad
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.controls.tabletop.hand_view import HandView

_LEAST_HEIGHT = 130


class Banner(QWidget):
    """Large words on the felt, for when there are no cards to show."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inner = QRectF(self.rect()).adjusted(20, 8, -20, -8)
        area_per_letter = inner.width() * inner.height() / max(40, len(self.text))
        size = min(max(scaled(18), inner.width() / 18), area_per_letter**0.5 * 0.8)
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            draw_text(painter, inner, self.text, size, COLORS.on_felt, bold=True, wrap=True)


class Scratchpad(QWidget):
    """`tapped` gives the place of a card among those played."""

    tapped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.view = Pegging(Play())
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.setAccessibleName("Scratchpad")

    def show_play(self, view: Pegging) -> None:
        self.view = view
        spoken = (
            f"{view.names[each.seat]}: {each.card.name}, {each.total} {each.score}"
            for each in columns_of(view)
            if each.card
        )
        self.setAccessibleDescription(". ".join((*spoken, view.call)))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        xs = column_edges(QRectF(self.rect()), self.view)
        if 0 < (place := bisect(xs, event.position().x())) <= len(self.view.play.played):
            self.tapped.emit(place - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.felt)
            paint_scratchpad(painter, QRectF(self.rect()), self.view)


class Tabletop(QStackedWidget):
    card_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.hand_view = HandView()
        self.scratchpad = Scratchpad()
        self._spread, self._beside_pad = Felt(), Felt()
        self._pegging = holding(column((self.scratchpad, 3), (self._beside_pad, 2)))
        self.banner = Banner()
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.felt = self._spread
        for page in (self.banner, self._spread, self.hand_view, self._pegging):
            self.addWidget(page)
        for felt in (self._spread, self.hand_view.felt, self._beside_pad):
            felt.card_clicked.connect(self.card_clicked)

    def show_view(self, view: View | str, placeholder: str = "") -> None:
        """Words can take the place of cards. `placeholder` stands in an empty chart."""
        match view:
            case str():
                self.setCurrentWidget(self.banner)
                self.banner.say(view)
            case Spread():
                self.setCurrentWidget(self._spread)
                self.felt = self._spread
                self.felt.show_rows(view.rows)
            case Counting():
                self.setCurrentWidget(self.hand_view)
                self.felt = self.hand_view.felt
                self.hand_view.show_hand(
                    view.hand, view.chart, label=view.label, placeholder=placeholder
                )
            case Pegging():
                self.setCurrentWidget(self._pegging)
                self.felt = self._beside_pad
                self.felt.show_rows(view.rows)
                self.felt.setVisible(bool(view.rows))
                self.scratchpad.show_play(view)

    def rehearse(self, view: Counting) -> None:
        """Paint it out of sight, so that its cards and words are in the caches when it is shown."""
        self._understudy.resize(self.hand_view.size())
        self._understudy.show_hand(view.hand, view.chart, label=view.label)
        self._understudy.grab()

    @cached_property
    def _understudy(self) -> HandView:
        view = HandView()
        self.destroyed.connect(view.deleteLater)
        return view

    def handle_key(self, event: QKeyEvent) -> bool:
        """Up and Down walk the chart, and 1 to 9 click the cards, wherever the focus is."""
        charted = self.currentWidget() is self.hand_view
        return (charted and self.hand_view.chart.step(event)) or self.felt.click_by_key(event)
