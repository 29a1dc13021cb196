"""The computed tables in resources/coach, which `python -m cribtutor.coach.build` writes."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribtutor.shipped import shipped

Array = NDArray[Any]


def _path(name: str) -> Path:
    return shipped("resources") / "coach" / f"{name}.npz"


@cache
def table(name: str) -> Array:
    """Widened from its stored type, since NumPy is fastest with native indexes and floats."""
    with np.load(_path(name)) as stored:
        values: Array = stored["values"]
    return values.astype(np.float64 if values.dtype.kind == "f" else np.intp)


def save(name: str, values: Array) -> None:
    np.savez_compressed(_path(name), values=values)
    table.cache_clear()
