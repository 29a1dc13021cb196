"""What only the teacher sees: the answer, what to say, and what the next press does."""

from PySide6.QtCore import Qt

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.ui.classroom.slide_view import plain_words
from cribtutor.ui.widgets.arranging import column, holding, scrolling
from cribtutor.ui.widgets.controls import Label, Panel, Switch


class Notes(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.private = Switch("Show my notes", on=True)
        self.private.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.answer, self.say, self.upcoming = (Label(wrap=True) for _ in range(3))
        parts = zip(("ANSWER", "SAY", "NEXT"), (self.answer, self.say, self.upcoming), strict=True)
        notes = (column(Label(name, "eyebrow"), words, spacing=2) for name, words in parts)
        words = scrolling(holding(column(*notes, None, spacing=12)))
        self.setLayout(column(self.private, (holding(column(words)), 1), margin=10))
        self.private.toggled.connect(words.setVisible)

    def show_notes(self, presentation: Presentation) -> None:
        slide, upcoming = presentation.slide, presentation.upcoming
        self.answer.setText(slide.answer or "–")
        self.say.setText(slide.say or "–")
        if upcoming is None:
            self.upcoming.setText(
                "Enter the claim." if presentation.waiting else "That is the end."
            )
        elif upcoming.title != slide.title:
            self.upcoming.setText(upcoming.title)
        else:
            self.upcoming.setText(plain_words(upcoming) or upcoming.say)
