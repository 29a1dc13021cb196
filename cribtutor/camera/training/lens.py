"""What a room's light and a cheap camera do to a clean picture."""

import math
from random import Random

import cv2
import numpy as np

from cribtutor.camera.corners import Array


def noise(rng: Random, size: tuple[int, int], grain: tuple[int, int]) -> Array:
    """Smooth, with a spread near 1, and with `grain` bumps across and down."""
    bumps = np.random.default_rng(rng.getrandbits(32)).standard_normal(grain[::-1], np.float32)
    return cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC)


def photographed(pixels: Array, rng: Random, detail: float) -> bytes:
    """As a JPEG file. Blur stops short of wiping out a corner that is `detail` pixels high."""
    picture = _lit(_blurred(pixels, rng, detail), rng)
    if rng.random() < 0.3:
        # Phones sharpen, which leaves a halo around ink.
        boost = rng.uniform(0.3, 1.3)
        picture = cv2.addWeighted(picture, 1 + boost, cv2.blur(picture, (5, 5)), -boost, 0)
    if rng.random() < 0.6:
        size, coarse = pixels.shape[1::-1], rng.choice((1, 1, 2))
        grain = noise(rng, (size[0], size[1]), (size[0] // coarse, size[1] // coarse))
        picture += grain[..., None] * (rng.uniform(0.005, 0.06) * picture.mean())
    rounded = np.clip(picture, 0, 255).astype(np.uint8)
    quality = cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)
    return cv2.imencode(".jpg", cv2.cvtColor(rounded, cv2.COLOR_RGB2BGR), quality)[1].tobytes()


def _lit(pixels: Array, rng: Random) -> Array:
    size = pixels.shape[1], pixels.shape[0]
    light = np.exp(noise(rng, size, (3, 3)) * rng.uniform(0, 0.2))
    if rng.random() < 0.35:
        edge = np.clip(noise(rng, size, (3, 4)) * rng.choice((2, 8, 40)), 0, 1)
        light *= 1 - edge * rng.uniform(0.2, 0.7)
    picture = pixels.astype(np.float32)
    if rng.random() < 0.3:
        glare = np.clip(noise(rng, size, (4, 4)), 0, 1) * rng.uniform(0.2, 0.6)
        picture += (255 - picture) * glare[..., None]
        light = np.minimum(light, 0.95)
    elif rng.random() < 0.2:
        # A webcam exposes for a dark table, and thin ink is half burnt away.
        picture *= rng.uniform(1.1, 1.7)
    warmth, exposure = rng.gauss(0.03, 0.11), rng.triangular(0.2, 1.25, 0.95)
    cast = np.diag(np.exp([warmth, rng.gauss(0, 0.03), -1.3 * warmth]))
    color = rng.triangular(0.4, 1.3, 1)
    tinting = cast @ (np.eye(3) * color + (1 - color) / 3) * exposure
    haze = np.full((3, 1), rng.triangular(-25, 50, 0) * exposure)
    lit: Array = cv2.transform(
        picture * cv2.merge([np.minimum(light, 1.2)] * 3), np.hstack([tinting, haze])
    )
    return np.minimum(lit, 255)


def _blurred(picture: Array, rng: Random, detail: float) -> Array:
    if rng.random() < 0.2:
        reach, angle = detail * rng.uniform(0.03, 0.085), rng.uniform(0, math.pi)
        x, y = round(reach * math.cos(angle)), round(reach * math.sin(angle))
        streak = np.zeros((2 * abs(y) + 1, 2 * abs(x) + 1), np.float32)
        cv2.line(streak, (abs(x) - x, abs(y) - y), (abs(x) + x, abs(y) + y), 1)
        return cv2.filter2D(picture, -1, streak / streak.sum())
    return cv2.GaussianBlur(picture, (0, 0), 0.2 + detail * rng.triangular(0, 0.05, 0.005))
