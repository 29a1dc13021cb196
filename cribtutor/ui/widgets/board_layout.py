"""Where the holes are on a board of a given size: out along the top, and home along the bottom."""

from PySide6.QtCore import QPointF, QRectF

# In hole widths.
_GROUP_GAP = 0.6
_START = 5.0
_BEND = 1.0


class BoardLayout:
    def __init__(self, rect: QRectF, tracks: int, target: int, margin: float = 0) -> None:
        self.rect, self.tracks, self.target = rect, tracks, target
        self.row_holes = (target - 1) // 2
        self.margin = margin or min(max(17.0, rect.height() * 0.165), rect.width() * 0.03)
        self.radius = rect.height() / 2 - self.margin
        self.lane = min(self.radius / (tracks + 0.55), rect.width() / 42)
        holes = self.row_holes - 1 + (self.row_holes / 5 - 1) * _GROUP_GAP
        bend = min(self.radius, rect.width() * 0.055)
        self.bend_x = rect.right() - self.margin / 2 - bend
        self.bend_share = bend / self.radius
        self.pitch = (self.bend_x - rect.left()) / (holes + _START + _BEND)
        self.peg = min(self.lane * 0.52, self.pitch * 0.72)

    def offset(self, side: int) -> float:
        """How far a side's track lies from the board's middle line."""
        return self.radius - (side + 0.5) * self.lane

    def x(self, hole: int) -> float:
        """Holes 0 and -1 are those that the pegs start in."""
        column = hole - 1 if hole <= self.row_holes else 2 * self.row_holes - hole
        return self.rect.left() + (_START + column + column // 5 * _GROUP_GAP) * self.pitch

    def hole(self, side: int, hole: int) -> QPointF:
        middle = self.rect.center().y()
        if hole == self.target:
            return QPointF(self.x(-1) - self.pitch / 2, middle + self.offset(0) - self.lane / 2)
        return QPointF(self.x(hole), middle + self.offset(side) * self.row_sign(hole))

    def row_sign(self, hole: int) -> int:
        return -1 if hole <= self.row_holes else 1
