"""What is being painted on: a screen, a projector or paper. Every painter takes one of these."""

import math
from typing import NamedTuple

from cribtutor.ui.art.colors import COLORS, Colors

BLACK = "#000000"
GRAY = "#555555"
PALE = "#e4e4e4"
WHITE = "#ffffff"
_LINES_TO_A_SLIDE = 30
_INK = Colors(
    ink=BLACK,
    muted=BLACK,
    outline=BLACK,
    link=GRAY,
    on_card=BLACK,
    court=WHITE,
    suits=(BLACK,) * 4,
    wood_edge=BLACK,
    on_wood=BLACK,
)


class Style(NamedTuple):
    """`on_paper` there is no color, and red suits are hollow.

    For a projector, no text is smaller than `least_text`, which the back row can just read.
    """

    on_paper: bool = False
    least_text: int = 0

    @classmethod
    def projector(cls, height: float) -> "Style":
        return cls(least_text=math.ceil(height / _LINES_TO_A_SLIDE))

    @property
    def projected(self) -> bool:
        return self.least_text > 0

    @property
    def colors(self) -> Colors:
        return _INK if self.on_paper else COLORS


SCREEN, INK = Style(), Style(on_paper=True)
