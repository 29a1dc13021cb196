"""The Settings screen. Each choice takes effect at once."""

from PySide6.QtCore import QTimer

from cribtutor.activities.scene import Pile
from cribtutor.rules.notation import parse_cards
from cribtutor.storage import settings
from cribtutor.storage.database import Change, Database
from cribtutor.storage.settings import TEXT_SIZES, Appearance, Speech, Theme
from cribtutor.ui.controls.arranging import column, labeled
from cribtutor.ui.controls.basic import Label, announce
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.screens.base import Aside
from cribtutor.ui.shell.navigator import Navigator

_SPEECH = {Speech.OFF: "Off", Speech.CALLS: "Calls and counts", Speech.LESSONS: "Read lessons too"}
# Looking for speakers takes a moment, so the screen is drawn first.
_AFTER_THE_FIRST_PAINT = 50


class SettingsScreen(Aside):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.theme = Choices("Theme", {theme: theme.capitalize() for theme in Theme}, self._save)
        self.text_size = Choices("Text size", {size: f"{size}%" for size in TEXT_SIZES}, self._save)
        self.deck = Choices("Deck", {False: "Two colors", True: "Four colors"}, self._save)
        self.motion = Choices("Motion", {True: "Pegs jump", False: "Reduced"}, self._save_motion)
        self.pegging = Choices(
            "In lessons",
            {False: "I move my peg", True: "Peg for me"},
            lambda: settings.PEG_FOR_ME.set(database, self.pegging.value),
        )
        self.sounds = Choices("Sounds", {True: "On", False: "Off"}, self._save_sounds)
        self.speech = Choices("Speech", _SPEECH, self._save_speech)
        self.silence = Label("", "missed", wrap=True)
        self.silence.hide()
        navigator.commentary.voice.loaded.connect(self._explain_silence)
        sample = Felt()
        sample.show_rows(((Pile("", parse_cards("5C 8D QH AS")),),))
        sample.setMaximumHeight(220)
        looks = (self.theme, self.text_size, self.deck, self.motion)
        form = labeled(*looks, self.pegging, self.sounds, self.speech)
        form.addRow("", self.silence)
        self.arrange("Settings", column(form, (sample, 3), None, spacing=18))

    def enter(self) -> None:
        self.follow(Change.LOOK | Change.HEARING)
        self.pegging.choose(settings.PEG_FOR_ME.get(self.database))
        self.theme.buttons[self.theme.value].setFocus()

    def follow(self, change: Change) -> None:
        if Change.HEARING in change:
            self.sounds.choose(settings.SOUNDS.get(self.database))
            self.speech.choose(settings.SPEECH.get(self.database))
            QTimer.singleShot(_AFTER_THE_FIRST_PAINT, self, self._explain_silence)
        if Change.LOOK not in change:
            return
        now = settings.APPEARANCE.get(self.database)
        self.theme.choose(now.theme)
        self.text_size.choose(now.text_percent)
        self.deck.choose(now.four_colors)
        self.motion.choose(settings.MOTION.get(self.database))

    def _save(self) -> None:
        appearance = Appearance(self.theme.value, self.text_size.value, self.deck.value)
        settings.APPEARANCE.set(self.database, appearance)

    def _save_sounds(self) -> None:
        settings.SOUNDS.set(self.database, self.sounds.value)
        self.navigator.commentary.sample_the_sounds()

    def _save_speech(self) -> None:
        settings.SPEECH.set(self.database, self.speech.value)
        self.navigator.commentary.sample_the_voice()

    def _explain_silence(self) -> None:
        why = self.navigator.commentary.why_silent()
        if why != self.silence.text() and self.isVisible():
            announce(self, why)
        self.silence.say(why)

    def _save_motion(self) -> None:
        settings.MOTION.set(self.database, self.motion.value)
