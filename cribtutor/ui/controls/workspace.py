"""The layout that most screens share: words on the left, cards on the right, a strip below."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row

MARGIN = 18
_LEAST_WORDS = 312


def _least_strip() -> int:
    """Only a part of the board or chart is text, so only that part grows."""
    return 84 + scaled(28)


class Workspace(QWidget):
    # How far the words reach into the space beside the cards, to hold a scroll bar there.
    gutter = 0

    def arrange(self, words: QLayout, cards: QWidget, strip: QWidget) -> None:
        self._left, self._bottom = holding(words), strip
        # From the cards, Tab should lead to the buttons that act on them.
        self.tab_parts = (cards, self._left)
        above = row(self._left, (cards, 1), spacing=MARGIN - self.gutter)
        self.setLayout(column((above, 1), strip, margin=MARGIN))

    def minimumSizeHint(self) -> QSize:
        """Without the shares that were worked out for the present size, which could be any."""
        cards, words = (part.minimumSizeHint() for part in self.tab_parts)
        width = max(_LEAST_WORDS, words.width() - self.gutter) + cards.width() + 3 * MARGIN
        return QSize(width, max(words.height(), cards.height()) + _least_strip() + 3 * MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wanted = max(min(scaled(_LEAST_WORDS), self.width() // 2), round(self.width() * 0.285))
        self._left.setFixedWidth(max(wanted + self.gutter, self._left.minimumSizeHint().width()))
        self._bottom.setFixedHeight(max(_least_strip(), round(self.height() * 0.3) - 108))
