"""A card's corner in a picture: its rank above its pip. It is all of a card that is read."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

# The finder answers once for each square of this many pixels.
CELL = 4
CROP_WIDTH, CROP_HEIGHT = 32, 48
# How much of a crop's height the corner takes.
_FILL = 0.8


@dataclass(frozen=True, slots=True)
class Corner:
    """Its middle, its height from the pip's foot to the rank's top, and its `turn` from upright.

    Lengths are in pixels, and the turn is clockwise, in radians.
    """

    x: float
    y: float
    height: float
    turn: float

    def at(self, across: float, down: float) -> tuple[float, float]:
        """A point of the picture, given in the corner's own heights and directions."""
        cos, sin = self.height * math.cos(self.turn), self.height * math.sin(self.turn)
        return self.x + across * cos - down * sin, self.y + across * sin + down * cos

    def nudged(self, across: float, down: float, growth: float, turn: float) -> "Corner":
        return Corner(*self.at(across, down), self.height * growth, self.turn + turn)

    def scaled(self, factor: float) -> "Corner":
        return Corner(self.x * factor, self.y * factor, self.height * factor, self.turn)

    def distance(self, other: "Corner") -> float:
        """In its own heights."""
        return math.hypot(self.x - other.x, self.y - other.y) / self.height

    def crop(self, picture: Image.Image) -> Array:
        """Upright, and of the one size that the namer takes."""
        step = 1 / (CROP_HEIGHT * _FILL)
        x, y = self.at(-step * CROP_WIDTH / 2, -step * CROP_HEIGHT / 2)
        cos, sin = (step * self.height * part(self.turn) for part in (math.cos, math.sin))
        straightening = Image.Transform.AFFINE, (cos, -sin, x, sin, cos, y)
        size = CROP_WIDTH, CROP_HEIGHT
        return np.asarray(picture.transform(size, *straightening, Image.Resampling.BILINEAR))
