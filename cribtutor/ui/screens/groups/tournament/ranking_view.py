"""Standings in a list."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from cribtutor.activities.groups.tournament.rankings import ORDER, Ranking, cell
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.grid_view import GridView

# The width that each column must have left for it. One that would crowd the names is left out.
_NEEDS = {"Won": 400, "Played": 490, "Attended": 600, "Margins": 700}
_NEEDS_WITH_MARGINS = {"Won": 400, "Margins": 490, "Played": 600, "Attended": 700}
_SHORTER = {"Game points": "Points"}


class RankingView(GridView):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._ranking, self._headings = Ranking(name, "", ()), list[str]()
        self.setAccessibleDescription(ORDER)

    def show_ranking(self, ranking: Ranking) -> None:
        self._ranking, self._headings = ranking, self._fitting(ranking)
        columns = {_SHORTER.get(each, each): partial(cell, each) for each in self._headings}
        scrolled = self.verticalScrollBar().value()
        self.show_items(ranking.placings, columns, narrow=columns.keys() - {"Name"})
        self.choose_none()
        self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitting(self._ranking) != self._headings:
            self.show_ranking(self._ranking)

    def _fitting(self, ranking: Ranking) -> list[str]:
        needs = _NEEDS_WITH_MARGINS if ranking.goes_by_margins else _NEEDS
        return [each for each in ranking.headings if scaled(needs.get(each, 0)) <= self.width()]
