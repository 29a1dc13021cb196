"""Generated pictures of a hand, and film of a deal, with decks that the reader has not met."""

import io
import math
from dataclasses import dataclass, replace
from importlib.util import find_spec
from random import Random

import cv2
import numpy as np
import pytest
from PIL import Image, ImageFont

from cribtutor.camera.training.faces import HEIGHT, WIDTH, Design, filled
from cribtutor.camera.training.lens import photographed
from cribtutor.camera.training.lettering import FONT_SIZE
from cribtutor.camera.training.scenes import Staging, any_table, slanted
from cribtutor.rules.notation import parse_cards

SIZE = (1280, 720)
MIDDLE = (WIDTH / 2, HEIGHT / 2)
SKIN = (220, 165, 130)
# Pillow's own font is not among those of training.
FONTS = (ImageFont.load_default(FONT_SIZE),)

needs_the_reader = pytest.mark.skipif(
    find_spec("onnxruntime") is None, reason="ONNX Runtime is not made for this Python."
)


def picture_of(hand, starter="", *, turn=0.0, seed=1, size=(800, 450)):
    """A fan in good light, with any starter apart on its left."""
    rng = Random(seed)
    design, scene = Design.invented(rng, FONTS), Staging(filled(size, (70, 95, 80)), np.eye(3))
    for card in parse_cards(starter):
        scene.lay(design.face(card, rng), MIDDLE, (110, 230), 0.6, turn)
    for place, card in enumerate(parse_cards(hand)):
        at = (480 + (place - 1.5) * 44 * math.cos(turn), 230 + (place - 1.5) * 44 * math.sin(turn))
        scene.lay(design.face(card, rng), MIDDLE, at, 0.6, turn + (place - 1.5) * 0.1)
    return Image.fromarray(scene.pixels)


@dataclass(frozen=True)
class Lying:
    face: object
    at: tuple
    turn: float


class Film:
    """A camera above a table, at about seven frames a second. Each seed is another room."""

    def __init__(self, seed):
        self._seed, self._rng = seed, (rng := Random(seed))
        self._design, self._table = Design.invented(rng, FONTS), any_table(rng, SIZE)
        self._view = slanted(SIZE, math.radians(rng.uniform(0, 35)), rng.uniform(0, math.tau))
        self._scale, self._lying = rng.uniform(0.45, 0.6), []
        self._grain = np.random.default_rng(seed).normal(0, 3, (3, *SIZE[::-1], 1)).astype(np.int16)

    def deal(self, starter, played, crib):
        """`played` has a seat and a card for each turn. Players face each other across the film."""
        yield from self._still(14)
        yield from self._lay(starter, (640, 130), 0, (640, -200))
        for number, (seat, card) in enumerate(played):
            own, side = sum(each == seat for each, _ in played[:number]), 1 - 2 * seat
            at = (
                640 - side * 330,
                360 + side * (own - 1.5) * self._rng.uniform(85, 115) * self._scale,
            )
            yield from self._lay(card, at, side * math.pi / 2, (640 - side * 800, 360))
        yield from self._still(60)
        for place, card in enumerate(crib):
            at = 640 + (place - 1.5) * 150 * self._scale, 520
            yield from self._lay(card, at, 0, (640, 900), pause=40 if place == 3 else 0)

    def _lay(self, card, at, turn, edge, pause=None):
        """A hand brings the card from the edge, and draws back."""
        rng = self._rng
        at = at[0] + rng.gauss(0, 10), at[1] + rng.gauss(0, 6)
        laid = Lying(self._design.face(card, rng), at, turn + rng.gauss(0, 0.15))
        for share in (0.55, 0.85, 1):
            here = tuple(np.add(edge, np.subtract(at, edge) * share))
            yield self._frame(replace(laid, at=here), (edge, here), moving=share < 1)
        self._lying.append(laid)
        yield self._frame(arm=(edge, tuple(np.add(at, edge) / 2)))
        yield from self._still(rng.randint(4, 8) if pause is None else pause)

    def _still(self, frames):
        clean = np.asarray(self._frame(), np.int16) if frames else None
        for number in range(frames):
            yield Image.fromarray(np.clip(clean + self._grain[number % 3], 0, 255).astype(np.uint8))

    def _frame(self, carried=None, arm=None, *, moving=False):
        scene = Staging(self._table, self._view)
        for each in filter(None, (*self._lying, carried)):
            scene.lay(each.face, MIDDLE, each.at, self._scale, each.turn)
        if arm:
            scene.reach(*arm, 150 * self._scale, SKIN)
        pixels = cv2.blur(scene.pixels, (9, 3)) if moving else scene.pixels
        return Image.open(io.BytesIO(photographed(pixels, Random(self._seed), 60 * self._scale)))
