"""What came of an answer, or a hint; and for a wrong answer, the likely reason."""

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.shell.navigator import Navigator


class FeedbackBox(Panel):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.headline = Remark()
        self.detail, self.figures = Remark("", "small"), Label("", "muted", wrap=True)
        self.note = DiagnosisNote(navigator)
        self.which = Button("Which did you have?")
        parts = (self.headline, self.detail, self.figures, self.note, self.which)
        self.setLayout(column(*parts, spacing=3, margin=10))

    def show_feedback(self, exercise: Exercise) -> None:
        told, cause = exercise.feedback, exercise.cause
        self.which.setVisible(exercise.can_say_which and exercise.owned_up is None)
        self.setVisible(told is not None)
        self.note.show_diagnosis(cause)
        if told:
            box, headline = _looks(exercise)
            set_look(self, box)
            set_look(self.headline, headline)
            self.headline.setText(told.headline)
            self.detail.say("" if cause else told.detail)
            self.figures.say(told.figures)


def _looks(exercise: Exercise) -> tuple[str, str]:
    """Of the box and of its headline."""
    if exercise.solved:
        return "right", "right"
    hinting = exercise.hinted and not exercise.revealed
    return ("missed", "missed") if exercise.missed and not hinting else ("quiet", "strong")
