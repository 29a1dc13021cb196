"""The pips of an invented deck, in proportions that vary as those of real decks do."""

from random import Random

import cv2
import numpy as np

from cribtutor.camera.corners import Array
from cribtutor.camera.training.lettering import cut_close
from cribtutor.rules.cards import Suit

_SIZE = 96


def pip_ink(suit: Suit, rng: Random) -> Array:
    """A mask, cut close."""
    mask = np.zeros((_SIZE, _SIZE), np.uint8)
    if suit is Suit.DIAMONDS:
        angles, hollow = np.linspace(0, 2 * np.pi, 49), rng.uniform(1.9, 2.8)
        sides = (
            np.sign(part) * np.abs(part) ** hollow for part in (np.cos(angles), np.sin(angles))
        )
        _fill(mask, 0.5 + np.stack(list(sides), 1) / 2)
    elif suit is Suit.HEARTS:
        _fill(mask, _heart(rng))
    elif suit is Suit.SPADES:
        _fill(mask, (_heart(rng) * (1, -1) + (0, 1)) * (1, rng.uniform(0.74, 0.88)))
    else:
        leaf, low = rng.uniform(0.19, 0.255), rng.uniform(0.55, 0.64)
        for x, y in ((0.5, leaf), (leaf, low), (1 - leaf, low)):
            cv2.circle(mask, (round(x * _SIZE), round(y * _SIZE)), round(leaf * _SIZE), 255, -1)
        _fill(mask, np.array([(0.5, leaf), (leaf + 0.1, low), (0.9 - leaf, low)]))
    if not suit.is_red:
        down, foot = np.linspace(0, 1, 8), rng.uniform(0.08, 0.22)
        side = np.stack([0.02 + foot * down**3, 0.5 + down / 2], 1)
        _fill(mask, np.concatenate([side, side[::-1] * (-1, 1)]) + np.array((0.5, 0)))
    return cut_close(mask)


def _heart(rng: Random) -> Array:
    lobe, fullness = rng.uniform(0.22, 0.33), rng.uniform(-0.04, 0.07)
    over, down = np.linspace(np.pi * rng.uniform(0.9, 1), 0, 14), np.linspace(0, 1, 14)
    top = np.stack([0.25 + np.cos(over) / 4, lobe * (1 - np.sin(over))], 1)
    across = (1 - down**1.35) / 2 + fullness * np.sin(down * np.pi * 2) / 2
    half = np.concatenate([top, np.stack([across, lobe + down * (1 - lobe)], 1)])
    outline: Array = np.concatenate([half, half[::-1] * (-1, 1)]) + np.array((0.5, 0))
    return outline


def _fill(mask: Array, outline: Array) -> None:
    cv2.fillPoly(mask, [(outline * (_SIZE - 1)).round().astype(np.int32)], 255, cv2.LINE_AA)
