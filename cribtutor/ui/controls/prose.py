"""Text in which each card has its suit's color: a lesson's Markdown, or plain sentences."""

import html
import re

from PySide6.QtCore import QEvent, Qt

from cribtutor.rules.cards import Rank, Suit
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.markdown import inert_html
from cribtutor.ui.controls.basic import Label

_SYMBOLS = "".join(suit.symbol for suit in Suit)
_CARD = re.compile(rf"(?<!\w)(?:{'|'.join(rank.label for rank in Rank)})([{_SYMBOLS}])")


class _Wrapped(Label):
    """It remembers its height. Qt asks at every change nearby, and lays the text out each time."""

    def __init__(self, text: str = "", look: str = "") -> None:
        self._heights: dict[int, int] = {}
        super().__init__(text, look, wrap=True)

    def setText(self, text: str) -> None:
        self._heights.clear()
        super().setText(text)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()
        super().changeEvent(event)


class Prose(_Wrapped):
    """Markdown, shown with emphasis and lists but never HTML, images or links."""

    def __init__(self, markdown: str = "") -> None:
        self._markup = ""
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.show_markdown(markdown)

    def show_markdown(self, markdown: str) -> None:
        if (markup := inert_html(markdown)) != self._markup:
            self._markup = markup
            self.setText(_with_colored_cards(markup))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.setText(_with_colored_cards(self._markup))


class Remark(_Wrapped):
    """Sentences that are never taken for markup. `plain` has the words as they were given."""

    def __init__(self, text: str = "", look: str = "") -> None:
        self.plain = ""
        super().__init__(text, look)

    def setText(self, text: str) -> None:
        self.plain = text
        # Rich text is several times slower to lay out, so it is used only for a card.
        if _CARD.search(text):
            words = _with_colored_cards(html.escape(text)).replace("\n", "<br>")
            self._show(
                f'<span style="white-space: pre-wrap">{words}</span>', Qt.TextFormat.RichText
            )
        else:
            self._show(text, Qt.TextFormat.PlainText)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.setText(self.plain)

    def _show(self, text: str, text_format: Qt.TextFormat) -> None:
        if text_format != self.textFormat():
            # Or the plain words that were there would be read as HTML for a moment.
            self.clear()
            self.setTextFormat(text_format)
        super().setText(text)


def _with_colored_cards(markup: str) -> str:
    colors = dict(zip(_SYMBOLS, COLORS.suits_in_text, strict=True))
    return _CARD.sub(
        lambda card: f'<span style="color: {colors[card[1]]}">{card[0]}</span>', markup
    )
