"""Generated pictures, and what each network should answer for them."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from cribtutor.camera.corners import CELL, Array, Corner
from cribtutor.camera.networks import HEIGHTS, find_corners
from cribtutor.camera.training.lens import photographed
from cribtutor.camera.training.lettering import training_fonts
from cribtutor.camera.training.scenes import KnownCorner, Seen, any_scene
from cribtutor.rules.cards import DECK

SIDE = 256
NO_CARD = len(DECK)
_CELLS = SIDE // CELL
_MIDDLES = (np.indices((_CELLS, _CELLS), np.float32) + 0.5) * CELL


@dataclass(frozen=True, slots=True)
class Example:
    jpeg: bytes
    labels: tuple[KnownCorner, ...]

    @classmethod
    def generated(cls, seed: int) -> "Example":
        rng = Random(seed)
        scene = any_scene(rng, SIDE, HEIGHTS, training_fonts())
        labels = tuple(scene.labels())
        detail = min((label.corner.height for label in labels), default=HEIGHTS[0])
        return cls(photographed(scene.pixels, rng, detail), labels)

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg))

    def for_the_finder(self, quarters: int) -> tuple[Array, Array]:
        """The picture turned clockwise, and the finder's six answers with where they count."""
        wanted = np.zeros((7, _CELLS, _CELLS), np.float32)
        wanted[6] = 1
        for label in self.labels:
            corner = label.corner
            for _ in range(quarters):
                corner = Corner(SIDE - corner.y, corner.x, corner.height, corner.turn + math.pi / 2)
            down, across = corner.y - _MIDDLES[0], corner.x - _MIDDLES[1]
            squared = across**2 + down**2
            if label.seen is Seen.HALF:
                wanted[6][squared < (corner.height * 0.3) ** 2] = 0
            elif label.seen is Seen.WELL:
                heat = np.exp((squared.min() - squared) / (2 * max(2.5, corner.height / 10) ** 2))
                own = heat > np.maximum(wanted[0], 0.01)
                pose = (
                    math.log(corner.height / HEIGHTS[0]),
                    math.cos(corner.turn),
                    math.sin(corner.turn),
                )
                wanted[:3, own] = heat[own], across[own] / CELL, down[own] / CELL
                wanted[3:6, own] = np.array(pose)[:, None]
        return np.rot90(np.asarray(self.picture()), -quarters), wanted

    def decoys(self) -> list[Corner]:
        """What the finder takes for corners here, wrongly."""
        real = [label.corner for label in self.labels if label.seen is not Seen.BARELY]

        def is_real(found: Corner) -> bool:
            near = (each for each in real if each.distance(found) < 0.3)
            return any(math.cos(each.turn - found.turn) > 0.5 for each in near)

        found = find_corners(np.asarray(self.picture()), 0.1)
        return [corner for _, corner in found if not is_real(corner)]

    def for_the_namer(self, decoys: Sequence[Corner], rng: Random) -> Iterator[tuple[Array, int]]:
        """Crops that are as far off as the finder's are, each with its card's place in the deck."""
        shown = [(corner, NO_CARD) for corner in decoys]
        for label in self.labels:
            if label.seen is Seen.WELL:
                shown.append((label.corner, DECK.index(label.card)))
                if rng.random() < 0.05:
                    shown.append((label.corner.nudged(0, 0, 1, math.pi), NO_CARD))
            elif label.seen is Seen.BARELY and rng.random() < 0.2:
                shown.append((label.corner, NO_CARD))
        picture, off = self.picture(), rng.gauss
        for corner, answer in shown:
            nudged = corner.nudged(
                off(0, 0.04), off(0, 0.045), math.exp(off(0, 0.08)), off(0, 0.11)
            )
            yield nudged.crop(picture), answer
