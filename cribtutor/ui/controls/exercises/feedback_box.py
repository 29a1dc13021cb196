"""What came of an answer, or a hint; and for a wrong answer, the likely reason."""

from cribtutor.activities.lessons.exercise import Feedback, Tone
from cribtutor.learning.diagnosis.causes import Diagnosis
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Label, Panel, announce
from cribtutor.ui.controls.diagnosis_note import DiagnosisNote

# The looks of the box and of its headline.
_LOOKS = {
    Tone.RIGHT: ("right", "right"),
    Tone.MISSED: ("missed", "missed"),
    Tone.NEUTRAL: ("quiet", "strong"),
}


class FeedbackBox(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Label(wrap=True)
        self.detail = Label("", "small", wrap=True)
        self.note = DiagnosisNote()
        self.setLayout(column(self.headline, self.detail, self.note, spacing=3, margin=10))

    def show_feedback(self, feedback: Feedback | None) -> None:
        self.setVisible(feedback is not None)
        self.note.show_diagnosis(feedback.diagnosis if feedback else Diagnosis())
        if feedback:
            box, headline = _LOOKS[feedback.tone]
            set_look(self, box)
            set_look(self.headline, headline)
            self.headline.setText(feedback.headline)
            self.detail.say("" if feedback.diagnosis.causes else feedback.detail)
            why = feedback.diagnosis.message if feedback.diagnosis.causes else feedback.detail
            self.setAccessibleName(f"{feedback.headline}. {why}")
            announce(self, self.accessibleName())
