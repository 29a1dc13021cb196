"""The ranks of an invented deck: from a font, or drawn in the narrow strokes of a card maker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cribtutor.camera.corners import Array

Stroke = list[tuple[float, float]]
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_HEIGHT = 64
FONT_SIZE = 88
# All are openly licensed. The manual names the Debian packages that hold them.
_FONT_FILES = """
    C059-Bold.otf C059-Roman.otf URWBookman-Demi.otf URWBookman-Light.otf P052-Bold.otf
    NimbusRoman-Bold.otf NimbusRoman-Regular.otf NimbusSans-Bold.otf NimbusSans-Regular.otf
    NimbusSansNarrow-Bold.otf NimbusMonoPS-Bold.otf URWGothic-Demi.otf RobotoSlab-Bold.otf
    RobotoSlab-Regular.otf RobotoCondensed-Medium.ttf DejaVuSans.ttf DejaVuSansMono-Bold.ttf
    DejaVuSerif.ttf DejaVuSerifCondensed-Bold.ttf OpenSans-CondBold.ttf OpenSans-Semibold.ttf
    Lato-Bold.ttf CharisSIL-Bold.ttf Caladea-Bold.ttf OldStandard-Bold.ttf Play-Bold.otf
    LeagueSpartan-Medium.otf Go-Mono-Bold.ttf cmuntb.ttf cmunobx.ttf cmunssdc.ttf
"""


@cache
def training_fonts() -> tuple[Font, ...]:
    return tuple(ImageFont.truetype(name, FONT_SIZE) for name in _FONT_FILES.split())


def rank_ink(label: str, rng: Random, fonts: Sequence[Font]) -> Array:
    """A mask, cut close. No two are quite alike."""
    mask = _typeset(label, rng.choice(fonts)) if fonts and rng.random() < 0.55 else None
    if mask is None:
        mask = _Pen(rng, rng.uniform(2, 4), serifs=rng.random() < 0.75).write(label)
    elif weight := rng.choice((0, 0, 2, 3, 5)):
        mask = cv2.dilate(mask, np.ones((weight // 2 + 1, weight), np.uint8))
    return cut_close(_bent(mask, rng))


def cut_close(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    return mask[top : top + height, left : left + width]


@cache
def _typeset(label: str, font: Font) -> Array:
    page = Image.new("L", (200, 180))
    ImageDraw.Draw(page).text((30, 20), label, 255, font)
    return np.pad(cut_close(np.asarray(page)), 8)


def _bent(mask: Array, rng: Random) -> Array:
    height, width = mask.shape
    bends = np.array([rng.gauss(0, 1.3) for _ in range(24)], np.float32).reshape(4, 3, 2)
    places = np.indices((width, height), np.float32).T
    places += cv2.resize(bends, (width, height), interpolation=cv2.INTER_CUBIC)
    return cv2.remap(mask, places[..., 0], places[..., 1], cv2.INTER_LINEAR)


@dataclass(frozen=True, slots=True)
class _Pen:
    """Strokes lie in a unit square, with y downward. A `squareness` of 2 gives round bowls."""

    rng: Random
    squareness: float
    serifs: bool

    def write(self, label: str) -> Array:
        width, weight = 54 if label == "10" else 40, self.rng.randint(5, 11)
        mask = np.zeros((_HEIGHT + 36, width + 36), np.uint8)
        lines = [np.array(stroke) * (width, _HEIGHT) + 16 for stroke in self._strokes(label)]
        points = [line.round().astype(np.int32) for line in lines]
        cv2.polylines(mask, points, False, 255, weight - (label == "10"), cv2.LINE_AA)
        return mask

    def _arc(self, y: float, tall: float, start: float, end: float, wide: float = 0.5) -> Stroke:
        """Counterclockwise from the right, in degrees."""
        angles = np.radians(np.linspace(start, end, 28))
        across, up = (
            np.sign(part) * np.abs(part) ** (2 / self.squareness)
            for part in (np.cos(angles), np.sin(angles))
        )
        return list(zip(0.5 + wide * across, y - tall * up, strict=True))

    def _serifs(self, *places: tuple[float, float]) -> list[Stroke]:
        reach = self.rng.uniform(0.1, 0.2)
        return [[(x - reach, y), (x + reach, y)] for x, y in places if self.serifs]

    def _strokes(self, label: str) -> list[Stroke]:
        arc, pick, tick = self._arc, self.rng.choice, 0.14 if self.serifs else 0.0
        waist = self.rng.uniform(0.36, 0.48)
        bowl = ((1 + waist) / 2, (1 - waist) / 2)
        match label:
            case "A":
                legs = [(0.05, 1.0), (0.5, 0.0), (0.95, 1.0)]
                return [legs, [(0.2, 0.7), (0.8, 0.7)], *self._serifs(legs[0], legs[2])]
            case "2":
                neck = pick(([(0.1, 0.72), (0.0, 0.85)], []))
                return [[*arc(0.24, 0.24, 185, -25), *neck, (0, 1), (1, 1), (1, 1 - tick)]]
            case "3":
                flat = [(0.05, tick), (0.05, 0.0), (0.95, 0.0), (0.4, waist)]
                top = pick((flat, flat, arc(waist / 2, waist / 2, 170, -90, 0.45)))
                return [top, arc(*bowl, 95, -172)]
            case "4":
                return [[(0.75, 1), (0.75, 0), (0, 0.7), (1.05, 0.7)], *self._serifs((0.75, 1))]
            case "5":
                return [[(0.92, 0), (0.08, 0), (0.05, waist + 0.08), *arc(*bowl, 135, -170)]]
            case "6":
                hook = pick((arc(0.28, 0.28, 180, 25), arc(0.5, 0.5, 180, 70)))
                return [arc(*bowl, 0, 360), [(0, bowl[0]), *hook]]
            case "7":
                return [[(0, tick), (0, 0), (1, 0), (pick((0.55, 0.68)), 0.5), (0.38, 1)]]
            case "8":
                return [arc(waist / 2, waist / 2, 0, 360, 0.43), arc(*bowl, 0, 360)]
            case "9":
                return [[(1 - x, 1 - y) for x, y in stroke] for stroke in self._strokes("6")]
            case "10":
                flag = [(-0.12, 0.12)] if self.rng.random() < 0.25 else []
                zero = [(0.36 + x * 0.64, y) for x, y in arc(0.5, 0.5, 0, 360)]
                return [[*flag, (0.03, 0), (0.03, 1)], zero]
            case "J":
                hook = [(x * 0.8, y) for x, y in arc(0.74, 0.26, 0, -185)]
                return [[(0.8, 0), *hook], *self._serifs((0.8, 0), (pick((0.8, 0.6)), 0))]
            case "Q":
                wave = [(pick((-0.12, 0.1)), 0.72), (0.4, 0.7), (0.7, 0.95), (1.12, 1.03)]
                tails = (
                    wave,
                    wave,
                    [(0.5, 0.72), (1.05, 1.08)],
                    [(0.5, 0.95), (0.7, 1.1), (1, 1.1)],
                )
                return [arc(0.48, 0.48, 0, 360, 0.46), pick(tails)]
        ends = ((0.12, 0.0), (0.12, 1.0), (0.85, 0.0), (0.9, 1.0))
        arms = [[ends[2], (0.12, waist + 0.2)], [(0.4, waist), ends[3]]]
        return [list(ends[:2]), *arms, *self._serifs(*ends)]
