"""The two networks in resources/camera, which `python -m cribtutor.camera.training` writes.

The finder says where corners may be, and the namer says which card each is, if it is one.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribtutor.camera.corners import CELL, Array, Corner
from cribtutor.rules.errors import CribbageError
from cribtutor.shipped import shipped

# The heights of corner, in pixels, that the finder has been shown.
HEIGHTS = (16, 64)
# A picture's sides must be multiples of this.
_COARSEST = 16
_NO_RUNTIME = (
    "Cards cannot be read without ONNX Runtime ({error}). "
    "It is made for Python 3.11 to 3.14, and not for Intel Macs."
)


def weights(name: str) -> Path:
    return shipped("resources") / "camera" / f"{name}.onnx"


def find_corners(pixels: Array, least: float) -> list[tuple[float, Corner]]:
    """Each with the finder's confidence in it, best first."""
    spare = [(0, -side % _COARSEST) for side in pixels.shape[:2]]
    heat, across, down, size, cos, sin = _run("finder", np.pad(pixels, [*spare, (0, 0)])[None])[0]
    rows, columns = np.nonzero(heat > least)
    around = sliding_window_view(np.pad(heat, 1), (3, 3))[rows, columns].max((1, 2), initial=0)
    peaks = heat[rows, columns] == around
    found = []
    for at in zip(rows[peaks], columns[peaks], strict=True):
        x, y = (at[1] + 0.5 + across[at]) * CELL, (at[0] + 0.5 + down[at]) * CELL
        height, turn = math.exp(size[at]) * HEIGHTS[0], math.atan2(sin[at], cos[at])
        found.append((float(heat[at]), Corner(float(x), float(y), height, turn)))
    return sorted(found, key=lambda each: -each[0])


def name_corners(crops: Sequence[Array]) -> Array:
    """For each crop, the chance of each card of the deck. What is left over is that of no card."""
    return _run("namer", np.stack(crops))


def _run(name: str, pixels: Array) -> Array:
    answer: Array = _session(name).run(None, {"pixels": pixels})[0]
    return answer


@cache
def _session(name: str) -> Any:
    try:
        import onnxruntime
    except ImportError as error:
        raise CribbageError(_NO_RUNTIME.format(error=error)) from None
    options = onnxruntime.SessionOptions()
    # Idle threads would otherwise spin, and take a core from the window.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(weights(name), options, ["CPUExecutionProvider"])
