"""A lesson's Markdown, shown with emphasis and lists but never HTML, images or links."""

import html
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextBlock, QTextDocument
from PySide6.QtWidgets import QLabel

from cribtutor.ui.art.lettering import inert_document


class Prose(QLabel):
    def __init__(self, markdown: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.show_markdown(markdown)

    def show_markdown(self, markdown: str) -> None:
        self.setText(_as_html(markdown))


@lru_cache(maxsize=1)
def _as_html(markdown: str) -> str:
    return "".join(_paragraphs(inert_document(markdown)))


def _paragraphs(document: QTextDocument) -> Iterator[str]:
    """Writing the HTML afresh from the words alone leaves nothing in it that could load a file."""
    block, gap = document.begin(), 0
    while block.isValid():
        marker = block.textList().itemText(block) if block.textList() else None
        bullet = "" if marker is None else f"{marker if marker[:1].isdigit() else '•'} "
        words = html.escape(bullet) + "".join(_words(block))
        yield f'<p style="margin: {gap}px 0 0 0; line-height: 112%">{words}</p>'
        block, gap = block.next(), 8


def _words(block: QTextBlock) -> Iterator[str]:
    units = block.text().encode("utf-16-le")
    for span in block.textFormats():
        if span.format.isImageFormat():
            continue
        text = units[2 * span.start : 2 * (span.start + span.length)].decode("utf-16-le")
        text = html.escape(text)
        if span.format.fontWeight() >= QFont.Weight.Bold.value:
            text = f"<b>{text}</b>"
        yield f"<i>{text}</i>" if span.format.fontItalic() else text
