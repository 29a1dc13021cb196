"""The kinds of combination that the class has met so far."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.rules.show import Kind
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Label, Switch
from cribtutor.ui.controls.flow import Flow

Kinds = Callable[[], tuple[Kind, ...]]


class StageSwitches(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.switches = {kind: Switch(kind.heading.title(), on=True) for kind in Kind}
        self.setLayout(row(Label("Count", "muted"), Flow(self.switches.values()), spacing=4))
        for switch in self.switches.values():
            switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            switch.clicked.connect(self._clicked)

    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind, switch in self.switches.items() if switch.isChecked())

    def set_kinds(self, kinds: tuple[Kind, ...]) -> None:
        for kind, switch in self.switches.items():
            switch.setChecked(kind in kinds)

    def _clicked(self) -> None:
        """Something must count, so switching the last one off goes back to the first stage."""
        self.set_kinds(self.kinds() or (Kind.FIFTEEN,))
        self.changed.emit()
