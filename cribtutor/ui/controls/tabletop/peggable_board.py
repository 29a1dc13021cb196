"""A board that is pegged by tapping a hole, or by dragging a peg to it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent

from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import BEST_SCORE
from cribtutor.ui.art.board_art import back_hole, paint_ghost
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.tabletop.board import Board

# No hand scores more, so a longer leap is a slip of the hand.
_LONGEST_LEAP = BEST_SCORE


class Target(Struct, frozen=True):
    """A hole in a side's lane. With `peg_in_hand`, the press began on one of that side's pegs."""

    side: int
    hole: int
    peg_in_hand: bool = False


class PeggableBoard(Board):
    """It only asks, with a side and its points. The pegs move when it is shown the new ledger."""

    pegged = Signal(int, int)

    def __init__(self, *, legend: bool = True) -> None:
        super().__init__(legend=legend)
        self.ghost: Target | None = None
        self._held: Target | None = None
        self.setMouseTracking(True)

    def show_ledger(self, ledger: Ledger, names: Sequence[str]) -> None:
        if ledger != self.ledger:
            self._let_go()
        super().show_ledger(ledger, names)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Any other button calls off a drag."""
        left = event.button() == Qt.MouseButton.LeftButton
        self._held = self._aim_at(event.position()) if left else None
        self._show_ghost(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.NoButton:
            self._show_ghost(self._aim_at(event.position()))
        else:
            self._drag_to(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_to(event.position())
        aim = self.ghost
        self._let_go()
        if aim:
            self.pegged.emit(aim.side, self._points(aim))

    def leaveEvent(self, event: QEvent) -> None:
        self._show_ghost(None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._let_go()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if aim := self.ghost:
            with painter_on(self) as painter:
                paint_ghost(painter, self.board_layout(), aim.side, aim.hole, self._points(aim))

    def _aim_at(self, point: QPointF) -> Target | None:
        layout = self.board_layout()
        side = layout.nearest_side(point)
        hole = layout.nearest_hole(side, point, layout.holes)
        if hole == layout.target:
            # The game hole is in nobody's lane, and a guess could give the game to the wrong side.
            aims = (Target(each, hole) for each in range(layout.tracks))
            in_reach = [aim for aim in aims if self._can_peg(aim)]
            return in_reach[0] if len(in_reach) == 1 else None
        pegs = self.ledger.pegs[side]
        return Target(side, hole, peg_in_hand=hole in (pegs.front, back_hole(pegs)))

    def _drag_to(self, point: QPointF) -> None:
        layout, held = self.board_layout(), self._held
        if held is None or not layout.rect.contains(point):
            self._show_ghost(None)
            return
        hole = layout.nearest_hole(held.side, point, layout.holes)
        if abs(hole - max(held.hole, self.ledger.scores[held.side])) > _LONGEST_LEAP:
            # The pointer may have strayed across the middle. A peg changes rows only by the bend.
            row = layout.row_sign(held.hole)
            in_row = (each for each in layout.holes if layout.row_sign(each) == row)
            hole = layout.nearest_hole(held.side, point, in_row)
        self._held = replace(held, hole=hole)
        self._show_ghost(self._held)

    def _let_go(self) -> None:
        self._held = None
        self._show_ghost(None)

    def _show_ghost(self, aim: Target | None) -> None:
        ghost = aim if aim and self._can_peg(aim) else None
        if ghost != self.ghost:
            self.ghost = ghost
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if ghost else Qt.CursorShape.ArrowCursor
            )
            self.update()

    def _can_peg(self, aim: Target) -> bool:
        points = self._points(aim)
        meant = aim.peg_in_hand or points <= _LONGEST_LEAP
        return self.ledger.winner is None and points > 0 and meant

    def _points(self, aim: Target) -> int:
        return aim.hole - self.ledger.scores[aim.side]
