"""Markdown as HTML that holds only words, emphasis and lists."""

import html
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtGui import QFont, QTextBlock, QTextDocument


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


def plain_text(markdown: str) -> str:
    return inert_document(markdown).toPlainText().replace("\ufffc", "")
