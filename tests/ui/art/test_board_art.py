import pytest
from PySide6.QtCore import QRectF

from cribtutor.ui.art.board_art import BoardLayout


@pytest.mark.parametrize("target", [121, 61])
@pytest.mark.parametrize("tracks", [2, 3])
@pytest.mark.parametrize("size", [(848, 104), (1100, 190), (3600, 500)])
def test_every_hole_has_its_own_place_on_the_board(size, tracks, target):
    rect = QRectF(0, 0, *size)
    layout = BoardLayout(rect, tracks, target)
    holes = [layout.hole(side, hole) for side in range(tracks) for hole in range(-1, target + 1)]
    assert all(rect.contains(hole) for hole in holes)
    assert len({hole.toTuple() for hole in holes}) == tracks * (target + 1) + 1
