"""Reading a picture: which cards it shows, where, and how surely."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from cribtutor.camera.corners import Array, Corner
from cribtutor.camera.networks import HEIGHTS, find_corners, name_corners
from cribtutor.rules.cards import DECK, Card

# The longest side that is searched. A photo can take longer than a frame.
FRAME, PHOTO = 1280, 1920
SURE, LIKELY = 0.8, 0.4
_LEAST_HEAT, _MOST_CORNERS = 0.15, 160
# A small picture is enlarged, and any is searched again at smaller sizes for larger cards.
_MOST_GROWTH, _SHRINKING, _SMALLEST = 1.5, 2.6, 120
_SAME_CORNER = 0.22
# A second look at each likely corner, from a little to each side.
_NUDGES = (
    (0.03, 0.02, 1.07, 0.06),
    (-0.03, 0.02, 0.94, 0.06),
    (0.03, -0.02, 0.94, -0.06),
    (-0.03, -0.02, 1.07, -0.06),
)


@dataclass(frozen=True, slots=True)
class Sighting:
    """A card, once, with each of its corners that was read. The surest is first."""

    card: Card
    confidence: float
    corners: tuple[Corner, ...]

    @property
    def is_whole(self) -> bool:
        """Whether both ends were read, as they are of a card that lies on top."""
        return len(self.corners) > 1


@dataclass(frozen=True, slots=True)
class Reading:
    """A card that is only likely is `doubtful`, and never entered without asking.

    `brightness` is that of the lightest parts, from 0 to 1, and `side` the picture's longest.
    """

    sure: tuple[Sighting, ...] = ()
    doubtful: tuple[Sighting, ...] = ()
    brightness: float = 1
    side: int = FRAME

    def corrected(self, to: Mapping[Card, Card]) -> "Reading":
        """What a person says that a card is, it surely is."""
        said = [replace(s, card=to[s.card]) for s in (*self.sure, *self.doubtful) if s.card in to]
        settled = {*to, *(each.card for each in said)}
        sure, doubtful = (
            tuple(each for each in sightings if each.card not in settled)
            for sightings in (self.sure, self.doubtful)
        )
        return replace(self, sure=(*sure, *said), doubtful=doubtful)


def read_picture(picture: Image.Image, longest: int = PHOTO) -> Reading:
    """Of an RGB picture. Places are in its own pixels."""
    sizes = list(_sizes(picture, longest))
    corners = _candidates(sizes)
    found: dict[Card, list[tuple[float, Corner]]] = {}
    for corner, chances in _named(corners, sizes):
        if chances.max() >= LIKELY:
            found.setdefault(DECK[chances.argmax()], []).append((float(chances.max()), corner))
    sightings = [
        Sighting(card, seen[0][0], tuple(corner for _, corner in seen))
        for card, seen in found.items()
    ]
    return Reading(
        tuple(each for each in sightings if each.confidence >= SURE),
        tuple(each for each in sightings if each.confidence < SURE),
        float(np.percentile(np.asarray(sizes[-1][1]), 98)) / 255,
        max(picture.size),
    )


def _sizes(picture: Image.Image, longest: int) -> Iterator[tuple[float, Image.Image]]:
    """The picture at each scale, from the largest."""
    scale, sized = min(longest / max(picture.size), _MOST_GROWTH), picture
    while True:
        width, height = (max(1, round(side * scale)) for side in picture.size)
        sized = sized.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=1.5)
        yield scale, sized
        scale /= _SHRINKING
        if max(picture.size) * scale < _SMALLEST:
            return


def _candidates(sizes: Sequence[tuple[float, Image.Image]]) -> list[Corner]:
    found = [
        (heat, corner.scaled(1 / scale))
        for scale, sized in sizes
        for heat, corner in find_corners(np.asarray(sized), _LEAST_HEAT)[:_MOST_CORNERS]
    ]
    kept: list[Corner] = []
    for _, corner in sorted(found, key=lambda each: -each[0]):
        if all(max(corner.distance(each), each.distance(corner)) > _SAME_CORNER for each in kept):
            kept.append(corner)
    return kept[:_MOST_CORNERS]


def _named(
    corners: Sequence[Corner], sizes: Sequence[tuple[float, Image.Image]]
) -> list[tuple[Corner, Array]]:
    """Each corner that may be a card's, with the chance of each card. The surest is first."""

    def crop(corner: Corner) -> Array:
        fitting = (size for size in sizes if corner.height * size[0] <= HEIGHTS[1] * 1.2)
        scale, sized = next(fitting, sizes[-1])
        return corner.scaled(scale).crop(sized)

    first = name_corners([*map(crop, corners)]) if corners else ()
    hopeful = [each for each in zip(corners, first, strict=True) if each[1].sum() > 0.1]
    if not hopeful:
        return []
    again = name_corners([crop(corner.nudged(*by)) for corner, _ in hopeful for by in _NUDGES])
    sums = again.reshape(len(hopeful), len(_NUDGES), -1).sum(1)
    named = [
        (corner, (chances + more) / (1 + len(_NUDGES)))
        for (corner, chances), more in zip(hopeful, sums, strict=True)
    ]
    return sorted(named, key=lambda each: -each[1].max())
