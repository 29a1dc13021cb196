"""Reads a PDF back."""

import unicodedata

from pypdf import PdfReader


def page_texts(path):
    """With ligatures spelled out, and one space between words."""
    texts = (unicodedata.normalize("NFKC", page.extract_text()) for page in PdfReader(path).pages)
    return [" ".join(text.split()) for text in texts]


def text_of(path):
    return " ".join(page_texts(path))
