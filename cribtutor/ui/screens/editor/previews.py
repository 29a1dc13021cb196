"""The step in hand, drawn small by the very code that draws it for a learner and for a class."""

from PySide6.QtCore import QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from cribtutor.activities.classroom.slides import Slide
from cribtutor.activities.editor.fields import WhenSeen
from cribtutor.activities.editor.proof import Proof
from cribtutor.activities.editor.rehearsal import Rehearsal, slides_of
from cribtutor.activities.lessons.sitting import Sitting
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label, quiet_button
from cribtutor.ui.controls.exercises.exercise_view import ExerciseView
from cribtutor.ui.controls.slide_view import SlidePicture
from cribtutor.ui.shell.navigator import Navigator

# The smaller the window that is pictured, the larger its words are here.
_WINDOW = QSize(800, 500)
# Working out the best throw for a slide can take longer than the gap between two keys.
_PAUSE_MILLISECONDS = 120


class LearnerPicture(QGraphicsView):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.player = ExerciseView(navigator, heard=False)
        self.setScene(QGraphicsScene(self))
        self._proxy = self.scene().addWidget(self.player)
        self.setAccessibleName("The learner’s view")
        self.setInteractive(False)
        for part in (self, self.viewport()):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_sitting(self, sitting: Sitting) -> None:
        self.player.show()
        self.player.show_sitting(sitting)
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The pictured window takes this one's shape."""
        least = QSizeF(scaled(_WINDOW.width()), scaled(_WINDOW.height()))
        least = least.expandedTo(QSizeF(self.player.minimumSizeHint()))
        room = QSizeF(self.viewport().size().expandedTo(QSize(1, 1)))
        self._proxy.resize(room.scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
        self.setSceneRect(self._proxy.geometry())
        zoom = room.width() / self._proxy.size().width()
        self.resetTransform()
        self.scale(zoom, zoom)


class Previews(QWidget):
    def __init__(self, navigator: Navigator, rehearsal: Rehearsal) -> None:
        super().__init__()
        self._rehearsal, self._moment = rehearsal, WhenSeen.ASKED
        self._proof: Proof | None = None
        self._slides: tuple[Slide, ...] = ()
        self._step = self._place = 0
        self.learner, self.projector = LearnerPicture(navigator), SlidePicture(96)
        self.try_it, self.where = Button("Try it full size"), Label("", "eyebrow", wrap=True)
        self.whose = Label("", "eyebrow", wrap=True)
        self.back = quiet_button("‹", lambda: self._turn_to(self._place - 1), "key")
        self.onward = quiet_button("›", lambda: self._turn_to(self._place + 1), "key")
        self.back.setAccessibleName("Previous slide")
        self.onward.setAccessibleName("Next slide")
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self._draw)
        parts = (
            row((self.whose, 1), self.try_it),
            (holding(column(self.learner, margin=4), "panel"), 10),
            row((self.where, 1), self.back, self.onward, spacing=4),
            (self.projector, 9),
        )
        self.setLayout(column(*parts, spacing=6))

    def show_step(self, proof: Proof, step: int) -> None:
        self._proof, self._step, self._moment, self._place = proof, step, WhenSeen.ASKED, 0
        self._draw()

    def follow_typing(self, proof: Proof, moment: WhenSeen) -> None:
        """It turns to the `moment` at which what is being typed would be seen."""
        if moment is not self._moment:
            self._place = 0
        self._proof, self._moment = proof, moment
        if not self.pause.isActive():
            self.pause.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _draw(self) -> None:
        self.pause.stop()
        if self._proof and self.isVisible():
            lesson, sketched = self._proof.lesson, self._step + 1 in self._proof.sketched
            self.whose.setText(
                "A SKETCH, UNTIL THIS STEP IS DONE" if sketched else "A LEARNER SEES"
            )
            self.learner.show_sitting(self._rehearsal.sitting(lesson, self._step, self._moment))
            self._slides = slides_of(lesson, self._step)
            self._turn_to(len(self._slides) if self._moment is WhenSeen.ANSWERED else self._place)

    def _turn_to(self, place: int) -> None:
        slides = self._slides
        self._place = max(0, min(place, len(slides) - 1))
        self.projector.show_slide(slides[self._place] if slides else None)
        shown = f"THE PROJECTOR SHOWS · {self._place + 1} OF {len(slides)}"
        self.where.setText(shown if slides else "A CLASS SKIPS THIS STEP")
        self.back.setEnabled(self._place > 0)
        self.onward.setEnabled(self._place < len(slides) - 1)
