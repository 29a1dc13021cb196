"""Answering by moving one's own peg, on a magnified stretch of the board."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.scene import OPPONENT
from cribtutor.learning.questions.on_pegging import PegMove, PegQuestion
from cribtutor.ui.art import stretch_art as art
from cribtutor.ui.art.board_art import back_hole, paint_peg
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import painter_on, stamp
from cribtutor.ui.art.stretch_art import Stretch, StretchLayout
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import ARROWS, Label, Outcome, announce
from cribtutor.ui.controls.exercises.form import Form

_HOW = "Drag the peg, click its new hole, or use ← → and Enter."


class PegTrack(QWidget):
    """A peg is `lifted` from its hole, and held over the `aim`. Unasked, the back one is taken."""

    placed = Signal(object)
    strayed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.stretch = Stretch(0, 1)
        self._exercise: Exercise
        self._question: PegQuestion
        self.lifted: int | None = None
        self.aim: int | None = None
        self._pointer: QPointF | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Your pegs")
        self.setAccessibleDescription(_HOW)
        self.setMinimumHeight(96)

    def show_exercise(self, exercise: Exercise) -> None:
        assert isinstance(exercise.question, PegQuestion)
        self._exercise, self._question = exercise, (question := exercise.question)
        self.stretch = Stretch.around(question.ledger, question.side, question.points)
        self.lifted = self.aim = self._pointer = None
        self.update()

    @property
    def holes(self) -> StretchLayout:
        return StretchLayout(QRectF(self.rect()), self.stretch)

    def place(self) -> None:
        if self.lifted is not None and self.aim not in (None, self.lifted):
            self.placed.emit(PegMove(self.lifted == self._question.pegs.front, self.aim or 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._exercise.settled:
            return
        pegs, hole = self._question.pegs, self.holes.nearest(event.position().x())
        theirs, y = self.holes.hole(OPPONENT, hole), event.position().y()
        if self.lifted is None and abs(y - theirs.y()) < self.holes.peg * 1.2:
            self.strayed.emit()
        elif hole == self.lifted:
            self.lifted = None
        elif hole in (pegs.front, back_hole(pegs)):
            self.lifted = hole
        elif self.lifted is None:
            self.lifted = back_hole(pegs)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._exercise.settled:
            self.aim, self._pointer = self.holes.nearest(event.position().x()), event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Let go where it was lifted, the peg stays in hand for a second click."""
        self.mouseMoveEvent(event)
        if self.rect().contains(event.position().toPoint()):
            self.place()

    def leaveEvent(self, event: QEvent) -> None:
        if self.lifted is None:
            self.aim = None
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROWS.get(event.key(), (0, 0))[0]
        if not step or self._exercise.settled:
            event.ignore()
            return
        pegs = self._question.pegs
        if self.lifted is None:
            self.lifted, self.aim = back_hole(pegs), pegs.front
        self.aim = max(pegs.front + 1, min((self.aim or 0) + step, self.stretch.last))
        self._pointer = None
        announce(self, f"Hole {self.aim}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        exercise, question, layout = self._exercise, self._question, self.holes
        pegs, landing = question.pegs, question.solution.hole
        with painter_on(self) as painter:
            stamp(painter, layout.rect, art.paint_stretch, self.stretch, question.ledger.target)
            if exercise.settled:
                art.paint_jump(painter, layout, back_hole(pegs), layout.hole(0, landing))
            if exercise.hinted or exercise.misses or exercise.settled:
                last = landing if exercise.settled else self.stretch.last
                art.paint_counting(painter, layout, pegs.front, last)
            if exercise.missed and exercise.answer.hole != landing:
                art.paint_cross(painter, layout, exercise.answer.hole)
            art.paint_standing_pegs(painter, layout, exercise.scene.ledger, self.lifted)
            if self.aim is not None:
                art.paint_ring(painter, layout, self.aim, COLORS.card)
            if self.lifted is not None and self.aim is not None:
                above = layout.hole(0, self.aim) - QPointF(0, self.height() * 0.32)
                held = self._pointer or above
                art.paint_jump(painter, layout, self.lifted, held)
                paint_peg(painter, held, layout.peg * 1.1, 0, hollow=self.lifted != pegs.front)


class PegForm(Form):
    action = ""
    keys = "Press Right once for each hole past your front peg, and then Enter."

    def __init__(self, track: PegTrack) -> None:
        super().__init__()
        self.track = track
        self.error = Outcome()
        self.setLayout(column(Label(_HOW, "muted", wrap=True), self.error))
        track.strayed.connect(self._say_whose)
        track.placed.connect(self.error.hide)

    def _say_whose(self) -> None:
        self.error.report(
            "That is your opponent’s track. Yours is the blue one above it.", failed=True
        )

    def submit(self) -> None:
        self.track.place()

    def take_focus(self) -> None:
        self.track.setFocus()
