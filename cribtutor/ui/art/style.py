"""Painting for paper, where color cannot be counted on."""

from PySide6.QtGui import QPainter

BLACK = "#000000"
GRAY = "#555555"
PALE = "#e4e4e4"
WHITE = "#ffffff"


class InkPainter(QPainter):
    """Given one of these, the art modules paint in black and white, with red suits hollow."""


def inked(painter: QPainter, color: str, on_paper: str = BLACK) -> str:
    return on_paper if isinstance(painter, InkPainter) else color
