"""A plain table of text. Cells are worked out only when they are seen, so it can be long."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from cribtutor.ui.art.lettering import LEFT
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.touch import scroll_by_touch

Columns = Mapping[str, Callable[[Any], object]]
_Index = QModelIndex | QPersistentModelIndex
_SHOWN = Qt.ItemDataRole.DisplayRole


class _Rows(QAbstractTableModel):
    items: Sequence[Any] = ()
    columns: Sequence[tuple[str, Callable[[Any], object]]] = ()

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.items)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: _Index, role: int = _SHOWN) -> str | None:
        if role != _SHOWN:
            return None
        return str(self.columns[index.column()][1](self.items[index.row()]))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> Any:
        across = role == _SHOWN and orientation is Qt.Orientation.Horizontal
        return self.columns[section][0] if across else None


class GridView(QTableView):
    chosen = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        scroll_by_touch(self)
        self.verticalHeader().hide()
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.selectionModel().currentRowChanged.connect(lambda *_: self.chosen.emit())

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 50 + scaled(80))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verticalHeader().setDefaultSectionSize(16 + scaled(20))
        super().resizeEvent(event)

    def show_items(
        self, items: Sequence[Any], columns: Columns, narrow: Collection[str] = (), row: int = 0
    ) -> None:
        self._rows.beginResetModel()
        self._rows.items, self._rows.columns = items, list(columns.items())
        self._rows.endResetModel()
        for place, heading in enumerate(columns):
            mode = (
                QHeaderView.ResizeMode.ResizeToContents
                if heading in narrow
                else QHeaderView.ResizeMode.Stretch
            )
            self.horizontalHeader().setSectionResizeMode(place, mode)
        if items:
            self.selectRow(min(row, len(items) - 1))
        else:
            self.chosen.emit()

    def choose_none(self) -> None:
        self.selectionModel().clear()

    @property
    def item(self) -> Any:
        """The chosen one, or None."""
        row = self.currentIndex().row()
        return self._rows.items[row] if row >= 0 else None
