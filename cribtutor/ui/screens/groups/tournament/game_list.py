"""The tables of a round, each with its players and any result."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from cribtutor.activities.groups.tournament.lineup import Lineup, is_a_skunk
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import dashed
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.theme import TARGET
from cribtutor.ui.controls.basic import is_enter
from cribtutor.ui.controls.row_list import RowList

_NUMBER, _SCORES = 50, 110


class GameList(RowList):
    """`opened` is a click on a table, or Enter on the one that is chosen."""

    opened = Signal()
    least_row, least_width = TARGET, 380

    def __init__(self) -> None:
        super().__init__("Tables")
        self._games: tuple[Pairing, ...] = ()
        self._lineup: Lineup
        self.clicked.connect(lambda _: self.opened.emit())

    @property
    def pairing(self) -> Pairing | None:
        return None if self.current is None else self._games[self.current]

    def show_round(self, lineup: Lineup, number: int) -> None:
        """None is chosen. A long list stays scrolled to where it was."""
        self._lineup, self._games = lineup, lineup.schedule[number].pairings
        scrolled = self.verticalScrollBar().value()
        self.set_rows([f"Table {game.table}: {lineup.game(game)}" for game in self._games])
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.count:
            self.choose(self.current or 0)
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        game, rect = self._games[index], rect.adjusted(2, 2, -2, -2)
        ground = COLORS.right_wash if game.scores else COLORS.panel
        edge = (COLORS.focus, 2) if index == self.current else (COLORS.line, 1)
        fill_rounded(painter, rect, 8, ground, *edge)
        badge = around(rect.left() + _NUMBER / 2, rect.center().y(), 36, 28)
        fill_rounded(painter, badge, 7, COLORS.accent)
        draw_text(painter, badge, str(game.table), 16, COLORS.on_accent, bold=True)
        rect.adjust(_NUMBER, 0, -8, 0)
        self._paint_scores(painter, around(rect.center().x(), rect.center().y(), _SCORES, 30), game)
        half = (rect.width() + _SCORES) / 2
        rooms = (rect.adjusted(0, 0, -half, 0), rect.adjusted(half, 0, 0, 0))
        for player, room, align in zip(game.players, rooms, (RIGHT, LEFT), strict=True):
            name, won = self._lineup.names[player], player == game.winner
            draw_text(painter, room, name, 17, COLORS.ink, bold=won, align=align)

    def _paint_scores(self, painter: QPainter, room: QRectF, game: Pairing) -> None:
        remark = "skunk" if is_a_skunk(game) else "on the app" if game.game else ""
        if remark:
            draw_text(painter, room.translated(0, 11), remark, 12, COLORS.muted)
            room = room.translated(0, -6)
        if game.scores:
            draw_text(painter, room, dashed(game.scores), 17, COLORS.ink, bold=True)
        else:
            draw_text(painter, room, "v", 15, COLORS.muted)
