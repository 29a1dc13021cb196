"""The choices that say what to print."""

from collections.abc import Callable, Mapping
from pathlib import Path
from random import randrange

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.learning.sheets.dealing import SEEDS, Difficulty, HandTopic
from cribtutor.learning.sheets.order import (
    MOST_PROBLEMS,
    MOST_VERSIONS,
    SHEET_TOPICS,
    USUAL_COUNT,
    Material,
    Order,
)
from cribtutor.rules.show import Hand, Kind
from cribtutor.ui.controls.arranging import column, labeled
from cribtutor.ui.controls.basic import Button, Switch
from cribtutor.ui.controls.choosers import Choices, DropDown, Stepper
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.printing.page import Paper

MATERIALS: Mapping[Material, str] = {
    Material.WORKSHEET: "Worksheet",
    Material.RULES: "Rules card",
    Material.BOARD: "Board",
    Material.STACK: "Stacking list",
}


class OrderForm(QWidget):
    """`source` is the file that the hands came from, if they are not dealt."""

    changed = Signal()

    def __init__(self, kinds: Callable[[], tuple[Kind, ...]]) -> None:
        super().__init__()
        self._kinds, self._seed = kinds, randrange(SEEDS)
        self._hands: tuple[Hand, ...] = ()
        self.source: Path | None = None
        self.material = Choices("What to print", MATERIALS, self._change)
        self.topic = DropDown("Topic")
        self.topic.addItems([topic.title() for topic in SHEET_TOPICS])
        self.topic.setCurrentIndex(SHEET_TOPICS.index(HandTopic.MIXED))
        self.difficulty = Choices("Difficulty", {d: d.title() for d in Difficulty}, self._change)
        self.difficulty.choose(Difficulty.MEDIUM)
        self.count = Stepper("Problems", USUAL_COUNT, MOST_PROBLEMS)
        self.versions = Stepper("Versions", 1, MOST_VERSIONS)
        self.deal, self.own = Button("Deal again", self._deal_again), Button("Use my file…")
        self.paper = Choices("Paper", {paper: paper.title() for paper in Paper}, self._change)
        if QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada):
            self.paper.choose(Paper.LETTER)
        self.key = Switch("Answer key", on=True)
        self._cards, paper = Flow((self.deal, self.own)), Flow((self.paper, self.key), 16)
        self._cards.setAccessibleName("Cards")
        paper.setAccessibleName("Paper")
        form = labeled(self.topic, self.difficulty, self.count, self.versions, self._cards, paper)
        self.setLayout(column(self.material, form))
        self.topic.currentIndexChanged.connect(self._change)
        self.count.field.valueChanged.connect(self._change)
        self.versions.field.valueChanged.connect(self._change)

    @property
    def wants_key(self) -> bool:
        return self.key.isChecked() and self.material.value is Material.WORKSHEET

    def order(self) -> Order:
        if not self._has_problems:
            return Order(self.material.value)
        return Order(
            self.material.value,
            SHEET_TOPICS[self.topic.currentIndex()],
            self.difficulty.value,
            self.count.field.value(),
            self.versions.field.value(),
            self._seed,
            self._kinds(),
            self._hands,
        )

    def use_hands(self, hands: tuple[Hand, ...], source: Path) -> None:
        self._hands, self.source = hands, source
        self.count.field.setMaximum(len(hands))
        self.count.field.setValue(len(hands))
        self._change()

    @property
    def _has_problems(self) -> bool:
        return self.material.value in (Material.WORKSHEET, Material.STACK)

    def _deal_again(self) -> None:
        self._seed = (self._seed + randrange(1, SEEDS)) % SEEDS
        self._hands, self.source = (), None
        self.count.field.setMaximum(MOST_PROBLEMS)
        self._change()

    def _change(self) -> None:
        for choice in (self.topic, self.count, self.versions, self._cards):
            choice.setEnabled(self._has_problems)
        self.difficulty.setEnabled(self._has_problems and not self._hands)
        self.key.setEnabled(self.material.value is Material.WORKSHEET)
        self.deal.setText("Deal instead" if self._hands else "Deal again")
        self.changed.emit()
