"""Short animations, and the one switch that turns them all off."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget


class Motion(QVariantAnimation):
    """Runs from 0 to 1, repainting a widget. At rest it is 1."""

    enabled = True

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.InOutQuad)
        # At 0 nothing has moved yet.
        self.valueChanged.connect(lambda share: widget.update() if share else None)

    def play(self) -> None:
        self.stop()
        if Motion.enabled:
            self.start()

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.state() is self.State.Running else 1.0
