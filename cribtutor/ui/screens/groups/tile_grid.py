"""A row of colored tiles for each person. Only those that can be seen are worked out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import CENTER, LEFT, draw_text, text_width
from cribtutor.ui.art.painting import fill_rounded, saved
from cribtutor.ui.art.theme import BODY_SIZE, TARGET, scaled
from cribtutor.ui.controls.touch import scroll_by_touch

_Index = QModelIndex | QPersistentModelIndex
_SHOWN, _SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole
_LONGEST_NAME = 170


class Tile(NamedTuple):
    """Without a `fill`, it is bare words."""

    text: str
    ink: str
    fill: str = ""
    spoken: str = ""


class _Tiles(QAbstractTableModel):
    names: Sequence[str] = ()
    headings: Sequence[str] = ()
    tile: Callable[[int, int], Tile]

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.names)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: _Index, role: int = _SHOWN) -> str | None:
        if role not in (_SHOWN, _SPOKEN):
            return None
        tile = self.tile(index.row(), index.column())
        return tile.text if role == _SHOWN else tile.spoken or tile.text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> Any:
        labels = self.headings if orientation is Qt.Orientation.Horizontal else self.names
        return labels[section] if role == _SHOWN and section < len(labels) else None


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: "TileGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        grid, rect = self._grid, QRectF(option.rect).adjusted(2, 2, -2, -2)
        tile = grid.tile(index.row(), index.column())
        here = index == grid.currentIndex() and (grid.hasFocus() or grid.keeps_its_cursor)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if tile.fill or here:
                fill_rounded(
                    painter, rect, 7, tile.fill or COLORS.panel, COLORS.focus if here else None, 3
                )
            room, size = rect.adjusted(3, 0, -3, 0), scaled(BODY_SIZE if tile.fill else 13)
            align = CENTER if tile.fill else LEFT
            draw_text(painter, room, tile.text, size, tile.ink, align=align, wrap=not tile.fill)


class TileGrid(QTableView):
    keeps_its_cursor = False

    def __init__(self, name: str) -> None:
        super().__init__()
        self._tiles = _Tiles(self)
        self._longest = ""
        self._widths: Sequence[tuple[int, int]] = ()
        self.setModel(self._tiles)
        self.setItemDelegate(_TilePainter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        scroll_by_touch(self)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)

    def tile(self, row: int, column: int) -> Tile:
        return self._tiles.tile(row, column)

    def show_tiles(
        self,
        names: Sequence[str],
        columns: Sequence[tuple[str, int, int]],
        tile: Callable[[int, int], Tile],
    ) -> None:
        """Each column has a heading, a least width, and its share of any room to spare."""
        self._longest = max(names, key=len, default="")
        self._tiles.beginResetModel()
        self._tiles.names, self._tiles.headings = names, [heading for heading, *_ in columns]
        self._tiles.tile, self._widths = tile, [(least, share) for _, least, share in columns]
        self._tiles.endResetModel()
        self._share_width()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 3 * TARGET)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._share_width()

    def _share_width(self) -> None:
        names = text_width(self._longest, scaled(BODY_SIZE), bold=True) + 24
        self.verticalHeader().setFixedWidth(
            round(min(names, scaled(_LONGEST_NAME), self.width() / 4))
        )
        self.verticalHeader().setDefaultSectionSize(max(TARGET, scaled(BODY_SIZE) + 20))
        spare = max(0, self.viewport().width() - sum(scaled(least) for least, _ in self._widths))
        shares = sum(share for _, share in self._widths)
        for column, (least, share) in enumerate(self._widths):
            self.setColumnWidth(column, scaled(least) + spare * share // shares)
