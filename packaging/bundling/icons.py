"""Draws the icon in each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundling.places import ICON

SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_icons(folder: Path) -> None:
    """Qt writes only one size to an ICO or ICNS, but each is just a list of PNG files."""
    folder.mkdir(parents=True, exist_ok=True)
    pngs = {size: _png(folder, size) for size in {*SIZES, *_ICNS_TYPES.values()}}
    (folder / "cribtutor.ico").write_bytes(_ico(pngs))
    (folder / "cribtutor.icns").write_bytes(_icns(pngs))


def _png(folder: Path, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    path = folder / f"{size}.png"
    image.save(str(path))
    return path.read_bytes()


def _ico(pngs: dict[int, bytes]) -> bytes:
    index, offset = struct.pack("<3H", 0, 1, len(SIZES)), 6 + 16 * len(SIZES)
    for size in SIZES:
        side = size % 256  # One byte, in which 0 stands for 256.
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(pngs[size]), offset)
        offset += len(pngs[size])
    return index + b"".join(pngs[size] for size in SIZES)


def _icns(pngs: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, pngs[size]) for kind, size in _ICNS_TYPES.items()))
