"""Cards, fingers and clutter laid on a table, with a record of which corners can be seen."""

import math
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

import cv2
import numpy as np

from cribtutor.camera.corners import Array, Corner
from cribtutor.camera.training.faces import HEIGHT, WIDTH, Color, Design, Face, filled, outline
from cribtutor.camera.training.lens import noise
from cribtutor.camera.training.lettering import Font
from cribtutor.rules.cards import DECK, Card

Point = tuple[float, float]

_SKINS = ((240, 195, 170), (220, 165, 130), (175, 120, 85), (105, 70, 50))


class Seen(Enum):
    """A corner that is `HALF` covered is no example either way."""

    WELL = auto()
    HALF = auto()
    BARELY = auto()


@dataclass(frozen=True, slots=True)
class KnownCorner:
    card: Card
    corner: Corner
    seen: Seen


class Staging:
    """Everything that is laid is seen through one `view`, which may slant."""

    def __init__(self, table: Array, view: Array) -> None:
        self.pixels, self._view = table.copy(), view
        self._on_top = np.zeros(table.shape[:2], np.uint8)
        self._laid: list[tuple[Face, Array]] = []

    def lay(
        self, face: Face, pin: Point, at: Point, scale: float, turn: float, shade: float = 0.3
    ) -> None:
        """The `pin` is a point of the face, and goes `at` a point of the table."""
        placing = np.vstack([cv2.getRotationMatrix2D(pin, -math.degrees(turn), scale), (0, 0, 1)])
        placing[:2, 2] += np.subtract(at, pin)
        self._laid.append((face, seeing := self._view @ placing))
        box = _through(seeing, np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)]))
        left, top = np.maximum(box.min(0) - 4, 0).astype(int)
        right, bottom = np.minimum(box.max(0) + 5, self.pixels.shape[1::-1]).astype(int)
        if left >= right or top >= bottom:
            return
        # Warping only samples, so a small card is shrunk first.
        small = cv2.resize(
            cv2.merge([face.pixels, outline()]),
            None,
            fx=(shrink := 1 / max(1, int(1.25 / scale))),
            fy=shrink,
            interpolation=cv2.INTER_AREA,
        )
        local = np.array([(1, 0, -left), (0, 1, -top), (0, 0, 1)]) @ seeing
        local = local @ np.diag([1 / shrink, 1 / shrink, 1])
        card = cv2.warpPerspective(small, local, (right - left, bottom - top))
        self._cover(
            np.s_[top:bottom, left:right],
            cv2.cvtColor(card, cv2.COLOR_RGBA2RGB),
            card[..., 3],
            len(self._laid),
            shade,
        )

    def reach(self, start: Point, tip: Point, width: float, color: Color) -> None:
        """A finger, an arm or a cord."""
        mask = np.zeros_like(self._on_top)
        ends = _through(self._view, np.array([start, tip])).round().astype(int).tolist()
        cv2.line(mask, ends[0], ends[1], 255, max(1, round(width)), cv2.LINE_AA)
        left, top, wide, tall = cv2.boundingRect(mask)
        if wide:
            where = np.s_[top : top + tall, left : left + wide]
            rounded = cv2.blur(mask[where], (round(width / 2) + 1,) * 2)[..., None] / 600 + 0.57
            self._cover(where, (rounded * color).astype(np.uint8), mask[where], 0, 0.3)

    def labels(self) -> Iterator[KnownCorner]:
        for number, (face, seeing) in enumerate(self._laid, start=1):
            for printed in face.corners:
                assert face.card is not None
                rank, pip = (
                    self._share(number, _through(seeing, ink))
                    for ink in (printed.rank, printed.pip)
                )
                if rank or pip:
                    top, foot = _through(
                        seeing, np.array([printed.corner.at(0, y) for y in (-0.5, 0.5)])
                    )
                    (x, y), (across, up) = (top + foot) / 2, top - foot
                    corner = Corner(x, y, math.hypot(across, up), math.atan2(across, -up))
                    seen = Seen.BARELY if rank < 0.55 or pip < 0.25 else Seen.HALF
                    yield KnownCorner(
                        face.card, corner, Seen.WELL if rank > 0.8 and pip > 0.6 else seen
                    )

    def _cover(
        self, where: tuple[slice, slice], pixels: Array, mask: Array, number: int, shade: float
    ) -> None:
        cover = mask / np.float32(255)
        shadow = 1 - shade * cv2.blur(cover, (5, 5))
        under = cv2.multiply(self.pixels[where], cv2.merge([shadow] * 3), dtype=cv2.CV_8U)
        self.pixels[where] = cv2.blendLinear(pixels, under, cover, 1 - cover)
        self._on_top[where][mask > 128] = number

    def _share(self, number: int, points: Array) -> float:
        places = points.round().astype(int)
        x, y = places[((places >= 0) & (places < self.pixels.shape[1::-1])).all(1)].T
        return float((self._on_top[y, x] == number).sum() / len(points))


def _through(view: Array, points: Array) -> Array:
    seen: Array = cv2.perspectiveTransform(points[None].astype(np.float64), view)[0]
    return seen


def slanted(size: tuple[int, int], tilt: float, toward: float) -> Array:
    """The view from a camera that leans by `tilt` in the direction `toward`, both in radians."""
    cos, sin, (x, y) = math.cos(toward), math.sin(toward), np.divide(size, 2)
    facing = np.array([(cos, -sin, x), (sin, cos, y), (0, 0, 1)])
    leaning = np.array([(1, 0, 0), (0, math.cos(tilt), 0), (0, -math.sin(tilt) / max(size) / 2, 1)])
    view: Array = facing @ leaning @ np.linalg.inv(facing)
    return view


def any_color(rng: Random) -> Color:
    gray, vivid = rng.randint(10, 245), rng.choice((10, 30, 90))
    return tuple(min(255, max(0, gray + rng.randint(-vivid, vivid))) for _ in range(3))


def any_table(rng: Random, size: tuple[int, int]) -> Array:
    """Plain, grained or speckled, and often strewn with shapes and writing that are no cards."""
    grain = rng.choice(((2, 2), (8, 8), (6, 90), (90, 6), (60, 60), (130, 130)))
    mix = np.clip(0.5 + noise(rng, size, grain) * rng.choice((0.05, 0.2, 0.5)), 0, 1)
    one, other = (filled(size, any_color(rng)) for _ in range(2))
    table = cv2.blendLinear(one, other, mix, 1 - mix)
    for _ in range(rng.choice((0, 0, 4, 12, 30))):
        x, y, reach = rng.randrange(size[0]), rng.randrange(size[1]), rng.choice((6, 15, 40, 110))
        shape = np.array(
            [(x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)) for _ in range(4)]
        )
        if rng.random() < 0.6:
            cv2.fillPoly(table, [shape], any_color(rng), cv2.LINE_AA)
        else:
            cv2.circle(
                table, (x, y), reach // 2, any_color(rng), rng.choice((-1, 2, 5)), cv2.LINE_AA
            )
    if rng.random() < 0.3:
        _write_on(table, rng)
    return table


def _write_on(table: Array, rng: Random) -> None:
    tall, top = rng.randint(8, 34), rng.randrange(len(table) // 2)
    ink, font = rng.choice(((20, 20, 20), (200, 30, 40), any_color(rng))), rng.choice((0, 2, 3, 4))
    table[top : top + tall * 6] = rng.choice(((245, 245, 240), any_color(rng)))
    for line in range(1, 5):
        words = "".join(rng.choices(string.ascii_letters + string.digits * 3 + " *+o" * 6, k=30))
        start = rng.randint(-20, 90), top + round(line * tall * 1.35)
        cv2.putText(table, words, start, font, tall / 22, ink, 1 + tall // 12, cv2.LINE_AA)


def any_scene(rng: Random, side: int, heights: tuple[int, int], fonts: Sequence[Font]) -> Staging:
    """A square patch of a photo, whose corners are about so many pixels in height."""
    size, design = (side, side), Design.invented(rng, fonts)
    table = np.ascontiguousarray(np.rot90(any_table(rng, size), rng.randrange(4)))
    scene = Staging(table, slanted(size, rng.triangular(0, 1.05, 0.1), rng.uniform(0, math.tau)))
    height = math.exp(rng.uniform(*np.log(heights)))
    scale, shade = height / (design.rank[1] + design.gap + design.pip[1]), rng.uniform(0.1, 0.6)

    def anywhere() -> Point:
        return rng.uniform(0.1, 0.9) * side, rng.uniform(0.1, 0.9) * side

    index = design.margin[0] + design.rank[0] / 2, design.margin[1] + design.rank[1]
    for _ in range(rng.choice((0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5))):
        # Each is a fan, which turns about a point below its cards.
        cards, turn = rng.choice((1, 1, 1, 2, 4, 6)), rng.uniform(0, math.tau)
        at, curl = np.array(anywhere()), rng.uniform(0, 0.25)
        step = (design.margin[0] + design.rank[0]) * scale * rng.triangular(0.8, 2, 1)
        for card in rng.sample(DECK, cards):
            face = design.back(rng) if rng.random() < 0.04 else design.face(card, rng)
            scene.lay(face, index, (at[0], at[1]), scale, turn, shade)
            at += np.array((math.cos(turn), math.sin(turn))) * step * rng.uniform(0.9, 1.15)
            at += (rng.gauss(0, height / 20), rng.gauss(0, height / 20))
            turn += curl * rng.uniform(0.5, 1.3)
    for _ in range(rng.choice((0, 0, 0, 0, 1, 2))):
        finger = height * rng.uniform(0.6, 1), rng.choice(_SKINS)
        width, color = rng.choice((finger, finger, (height / 8, any_color(rng))))
        scene.reach((anywhere()[0], rng.choice((-20, side + 20))), anywhere(), width, color)
    return scene
