"""Markdown as HTML that holds only words, emphasis and lists."""

import html
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtGui import QFont, QTextBlock, QTextDocument

_PARAGRAPH = '<p style="margin: {0}px 0 0 0; line-height: 112%">{1}</p>'
# A table lets the lines of an item hang from its marker, at any size of text.
_ITEM = (
    '<table cellspacing="0" style="margin-top: {0}px">'
    '<tr><td style="white-space: pre">{1} </td><td>{2}</td></tr></table>'
)


def inert_document(markdown: str) -> QTextDocument:
    document = QTextDocument()
    document.setMarkdown(markdown, QTextDocument.MarkdownFeature.MarkdownNoHTML)
    return document


@lru_cache(maxsize=8)
def inert_html(markdown: str) -> str:
    return "".join(_paragraphs(inert_document(markdown)))


def _paragraphs(document: QTextDocument) -> Iterator[str]:
    """Writing the HTML afresh from the words alone leaves nothing in it that could load a file."""
    block, gap = document.begin(), 0
    while block.isValid():
        words = "".join(_words(block))
        if listing := block.textList():
            marker = listing.itemText(block)
            yield _ITEM.format(gap, html.escape(marker) if marker[:1].isdigit() else "•", words)
        else:
            yield _PARAGRAPH.format(gap, words)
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


def plain_text(markdown: str) -> str:
    return inert_document(markdown).toPlainText().replace("\ufffc", "")
