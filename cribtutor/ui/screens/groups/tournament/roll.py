"""Names to check off, as tiles in rows."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.painting import around, fill_rounded, saved
from cribtutor.ui.art.theme import BODY_SIZE, TARGET, scaled
from cribtutor.ui.controls.basic import is_enter

_Index = QModelIndex | QPersistentModelIndex
_CHECK, _HERE, _AWAY = (
    Qt.ItemDataRole.CheckStateRole,
    Qt.CheckState.Checked,
    Qt.CheckState.Unchecked,
)
_CUT = Qt.TextElideMode.ElideRight
_LEAST_TILE, _GAP, _SCROLL_BAR = 180, 3, 40


class _Tile(QStyledItemDelegate):
    def __init__(self, roll: "Roll") -> None:
        super().__init__(roll)
        self._roll = roll

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._roll.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        here = Qt.CheckState(index.data(_CHECK)) is _HERE
        tile = QRectF(option.rect).adjusted(_GAP, _GAP, -_GAP, -_GAP)
        ground, ink = (COLORS.accent, COLORS.on_accent) if here else (COLORS.panel, COLORS.ink)
        edge = (ground if here else COLORS.outline, 1)
        if option.state & QStyle.StateFlag.State_HasFocus:
            edge = (COLORS.focus_on_accent if here else COLORS.focus, 3)
        size = scaled(BODY_SIZE)
        box = around(tile.left() + 10 + size * 0.6, tile.center().y(), size * 1.2, size * 1.2)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, tile, 8, ground, *edge)
            fill_rounded(painter, box, 3, ground, ink)
            draw_text(painter, box, "✓" if here else "", size, ink, bold=True)
            tile.adjust(box.right() - tile.left() + 8, 0, -6, 0)
            # Left to shrink, a long name would be too small to read.
            name = option.fontMetrics.elidedText(index.data(), _CUT, int(tile.width()))
            draw_text(painter, tile, name, size, ink, bold=here, align=LEFT)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: _Index
    ) -> bool:
        """All of the tile can be clicked, and not only its box."""
        if event.type() != QEvent.Type.MouseButtonRelease:
            return super().editorEvent(event, model, option, index)
        was_here = Qt.CheckState(index.data(_CHECK)) is _HERE
        return model.setData(index, (_AWAY if was_here else _HERE).value, _CHECK)


class Roll(QListWidget):
    """The arrows or a name's first letters move about it, and Space or Enter checks."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._names: dict[str, str] = {}
        self.setAccessibleName("Who is here")
        self.setItemDelegate(_Tile(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemChanged.connect(lambda _: self.changed.emit())

    @property
    def here(self) -> list[str]:
        checks = (self.item(place).checkState() for place in range(self.count()))
        return [person for person, check in zip(self._names, checks, strict=True) if check is _HERE]

    def show_people(self, names: Mapping[str, str], here: Collection[str]) -> None:
        """`names` are by id."""
        with QSignalBlocker(self):
            if list(names.items()) != list(self._names.items()):
                self._names = dict(names)
                self.clear()
                for name in names.values():
                    QListWidgetItem(name, self)
            for place, person in enumerate(names):
                self.item(place).setCheckState(_HERE if person in here else _AWAY)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and (item := self.currentItem()):
            item.setCheckState(_AWAY if item.checkState() is _HERE else _HERE)
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(_LEAST_TILE), 2 * TARGET)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - _SCROLL_BAR
        across = max(1, room // scaled(_LEAST_TILE))
        self.setGridSize(QSize(room // across, TARGET + 2 * _GAP + scaled(BODY_SIZE) - BODY_SIZE))
        super().resizeEvent(event)
