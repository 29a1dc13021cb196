"""The choices that say what to print."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import randrange

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.learning.sheets.dealing import SEEDS, Difficulty, HandTopic
from cribtutor.learning.sheets.order import MOST_VERSIONS, SHEET_TOPICS, Material, Order
from cribtutor.learning.sheets.recipes import MOST_PROBLEMS, USUAL_COUNT
from cribtutor.rules.show import Hand
from cribtutor.ui.controls.arranging import column, labeled
from cribtutor.ui.controls.basic import Button, Switch
from cribtutor.ui.controls.choosers import Choices, DropDown, Stepper
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.printing.page import Paper
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches

MATERIALS: Mapping[Material, str] = {
    Material.WORKSHEET: "Worksheet",
    Material.STACK: "Stacking list",
    Material.RULES: "Rules card",
    Material.ANSWER_CARDS: "Answer cards",
    Material.BOARD: "Board to 121",
    Material.SHORT_BOARD: "Board to 61",
    Material.SCORE_SHEET: "Score sheet",
}


class OrderForm(QWidget):
    """`source` is the file that the hands came from, if they came from one."""

    changed = Signal()

    def __init__(self, switches: StageSwitches) -> None:
        super().__init__()
        self._switches = switches
        # It holds what no control does: the seed, the edition and the teacher's own hands.
        self._cards = Order(seed=randrange(SEEDS), kinds=switches.kinds())
        self.source: Path | None = None
        self._from_list = False
        self.material = Choices("What to print", MATERIALS, self._change)
        self.topic = DropDown("Topic")
        self.topic.addItems([topic.capitalize() for topic in SHEET_TOPICS])
        self.difficulty = Choices("Difficulty", {d: d.title() for d in Difficulty}, self._change)
        self.count = Stepper("Problems", USUAL_COUNT, MOST_PROBLEMS)
        self.versions = Stepper("Versions", 1, MOST_VERSIONS)
        self.deal = Button("Deal again", self._deal_again)
        self.my_list, self.my_file = Button("Use my list"), Button("Use a file…")
        self.code = QLineEdit()
        self.code.setAccessibleName("Code")
        self.paper = Choices("Paper", {paper: paper.title() for paper in Paper}, self._change)
        self.paper.choose(Paper.usual())
        self.key, self.large_print = Switch("Answer key", on=True), Switch("Large print")
        self._sources = Flow((self.deal, self.my_list, self.my_file))
        self._sources.setAccessibleName("Cards")
        paper = Flow((self.paper, self.key, self.large_print), 12)
        paper.setAccessibleName("Paper")
        self._rows = labeled(
            self.topic, self.difficulty, self.count, self.versions, self._sources, self.code, paper
        )
        self.setLayout(column(self.material, self._rows))
        self.take(self._cards)
        self.topic.currentIndexChanged.connect(self._change)
        self.count.field.valueChanged.connect(self._change)
        self.versions.field.valueChanged.connect(self._change)
        self.large_print.toggled.connect(self._change)

    @property
    def wants_key(self) -> bool:
        return self.key.isChecked() and self.material.value is Material.WORKSHEET

    def order(self) -> Order:
        material = self.material.value
        large_print = self.large_print.isChecked() and material.has_large_print
        if not material.has_problems:
            return Order(material, large_print=large_print)
        return replace(
            self._cards,
            material=material,
            topic=SHEET_TOPICS[self.topic.currentIndex()],
            difficulty=self.difficulty.value,
            count=self.count.field.value(),
            versions=self.versions.field.value(),
            kinds=self._switches.kinds(),
            large_print=large_print,
        )

    def take(self, order: Order) -> None:
        """Set every choice that the order speaks of. A handout leaves the problems as they are."""
        with QSignalBlocker(self):
            self.material.choose(order.material)
            self.large_print.setChecked(order.large_print)
            if order.material.has_problems:
                self._use(order)
                self._switches.set_kinds(order.kinds)
                self.topic.setCurrentIndex(SHEET_TOPICS.index(order.topic))
                self.difficulty.choose(order.difficulty)
                self.count.field.setValue(order.count)
                self.versions.field.setValue(order.versions)
        self._change()

    def take_code(self) -> None:
        """The code says what the problems are, and the form still says how to print them."""
        coded, material = Order.from_code(self.code.text()), self.material.value
        large_print = self.large_print.isChecked() and material.has_large_print
        self.take(replace(coded, material=material, large_print=large_print))

    def use_hands(self, hands: tuple[Hand, ...], source: Path | None = None) -> None:
        """All the hands of a file or, without a `source`, of the teacher's list."""
        with QSignalBlocker(self):
            self._use(
                Order(count=min(len(hands), MOST_PROBLEMS), seed=self._cards.seed, hands=hands)
            )
            self.source, self._from_list = source, source is None
            self.count.field.setValue(self._cards.count)
            if SHEET_TOPICS[self.topic.currentIndex()] is not HandTopic.CRIBS:
                self.topic.setCurrentIndex(SHEET_TOPICS.index(HandTopic.MIXED))
        self._change()

    def follow_list(self, hands: tuple[Hand, ...]) -> None:
        """If the teacher's list is in use, take up what has been typed into it since."""
        if self._from_list and hands != self._cards.hands:
            if hands:
                self.use_hands(hands)
            else:
                self._deal_again()

    def _use(self, cards: Order) -> None:
        self._cards, self.source, self._from_list = cards, None, False
        self.count.field.setMaximum(min(len(cards.hands) or MOST_PROBLEMS, MOST_PROBLEMS))

    def _deal_again(self) -> None:
        self._use(Order(seed=(self._cards.seed + randrange(1, SEEDS)) % SEEDS))
        self._change()

    def _change(self) -> None:
        material, own = self.material.value, bool(self._cards.hands)
        for choice in (self.topic, self.count, self.versions, self._sources):
            self._rows.setRowVisible(choice, material.has_problems)
        dealt, topic = material.has_problems and not own, SHEET_TOPICS[self.topic.currentIndex()]
        self._rows.setRowVisible(self.code, dealt)
        self._rows.setRowVisible(self.difficulty, dealt and topic is not HandTopic.CHECK_UP)
        self.key.setVisible(material is Material.WORKSHEET)
        self.large_print.setVisible(material.has_large_print)
        self.deal.setText("Deal instead" if own else "Deal again")
        self.changed.emit()
