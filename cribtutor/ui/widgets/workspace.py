"""The layout that most screens share: words on the left, cards on the right, a strip below."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from cribtutor.ui.widgets.controls import column, holding, row

MARGIN = 18


class Workspace(QWidget):
    def arrange(self, words: QLayout, cards: QWidget, strip: QWidget) -> None:
        self._left, self._bottom = holding(words), strip
        self.setLayout(
            column((row(self._left, (cards, 1), spacing=MARGIN), 1), strip, margin=MARGIN)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(312, round(self.width() * 0.285)))
        self._bottom.setFixedHeight(max(112, round(self.height() * 0.3) - 108))
