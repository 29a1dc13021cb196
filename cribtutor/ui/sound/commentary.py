"""Passes each activity's bulletins on to the speakers, the voice and the screen reader."""

from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cribtutor.activities.aloud.bulletin import (
    Bulletin,
    Ear,
    Phrase,
    Reported,
    Reporter,
    Sound,
    phrases,
)
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.settings import Speech
from cribtutor.ui.controls.basic import announce
from cribtutor.ui.controls.keyboard import with_native_keys
from cribtutor.ui.controls.screen_reader import Announcer
from cribtutor.ui.sound.effects import Effects, why_no_sound
from cribtutor.ui.sound.lifting import Lifter
from cribtutor.ui.sound.screen_words import words_on
from cribtutor.ui.sound.voice import Voice

_MUTED = "Sounds and speech are muted. View ▸ Mute brings them back."
_SPEECH_IS_OFF = "To have this read aloud, turn on speech in Settings."
_SAMPLE = Phrase("Fifteen two, fifteen four, and a pair is six.", Ear.CALLS)


@dataclass
class _Followed:
    activity: Reported
    reporter: Reporter
    keys: str = ""


class Commentary(QObject):
    def __init__(self, database: Database, screens: QWidget) -> None:
        super().__init__(screens)
        self._database, self._screens = database, screens
        self.effects, self.voice = Effects(self), Voice(self)
        self._lifter = Lifter(screens, self.voice)
        self._followed: dict[QWidget, _Followed] = {}
        self._unplayed: list[Bulletin] = []

    def follow(self, activity: Reported, view: QWidget, keys: str) -> None:
        """A screen reader is told at once, and the rest waits for `play`."""
        if not isValid(view):
            return
        followed = self._followed.get(view)
        if followed is None or followed.activity is not activity:
            Announcer.of(view).withdraw(view)
            self._followed = {each: its for each, its in self._followed.items() if isValid(each)}
            followed = self._followed[view] = _Followed(activity, activity.reporter())
        bulletin = followed.reporter.news()
        if QAccessible.isActive():
            announce(view, bulletin.for_a_screen_reader)
        if keys and keys != followed.keys:
            followed.keys = keys
            announce(view, with_native_keys(keys))
        if bulletin != Bulletin():
            self._unplayed.append(bulletin)

    def play(self) -> None:
        bulletins, self._unplayed = self._unplayed, []
        if not bulletins or settings.MUTED.get(self._database):
            return
        if settings.SOUNDS.get(self._database):
            for sound in {sound for bulletin in bulletins for sound in bulletin.sounds}:
                self.effects.play(sound)
        speech = settings.SPEECH.get(self._database)
        if speech is not Speech.OFF:
            # So that it is ready by the time that it has something to say.
            self.voice.load()
        if spoken := [phrase for bulletin in bulletins for phrase in bulletin.spoken(speech)]:
            self.voice.say(spoken)
        elif any(bulletin.moved_on for bulletin in bulletins):
            self.voice.hush()

    def turn_to(self, screen: QWidget, name: str) -> None:
        """The voice stops, and a screen reader hears where things were left on this screen."""
        self.voice.hush()
        if QAccessible.isActive():
            announce(self._screens, f"{name}.")
            self._remind(screen)

    def read_the_screen(self) -> str:
        """To a screen reader, and aloud if speech is on. Gives the reason if nobody could hear."""
        bulletin = self._remind(self._screens) or self._describe()
        if settings.SPEECH.get(self._database) is Speech.OFF:
            why_not = _SPEECH_IS_OFF
        elif settings.MUTED.get(self._database):
            why_not = _MUTED
        else:
            self.voice.say(bulletin.spoken(Speech.LESSONS))
            why_not = self.voice.why_silent
        return "" if QAccessible.isActive() else why_not

    def toggle_mute(self) -> None:
        muted = not settings.MUTED.get(self._database)
        self.voice.hush()
        self.effects.stop()
        settings.MUTED.set(self._database, muted)
        announce(self._screens, "Muted." if muted else "Sound is on.")

    def why_silent(self) -> str:
        """Looking for a voice can start a service, so that waits until speech is wanted."""
        if settings.MUTED.get(self._database):
            return _MUTED
        if settings.SPEECH.get(self._database) is Speech.OFF:
            return why_no_sound()
        self.voice.load()
        return f"{why_no_sound()} {self.voice.why_silent}".strip()

    def sample_the_sounds(self) -> None:
        self._unplayed.append(Bulletin(sounds=(Sound.PEG,)))
        self.play()

    def sample_the_voice(self) -> None:
        self._unplayed.append(Bulletin((_SAMPLE,), moved_on=True))
        self.play()

    def _remind(self, screen: QWidget) -> Bulletin | None:
        """All of the activity that is in view, if one is."""
        for view, followed in self._followed.items():
            if isValid(view) and screen.isAncestorOf(view) and view.isVisibleTo(screen):
                bulletin = followed.reporter.whole()
                announce(view, bulletin.for_a_screen_reader)
                announce(view, with_native_keys(followed.keys))
                return bulletin
        return None

    def _describe(self) -> Bulletin:
        bulletin = Bulletin(tuple(phrases(words_on(self._screens), Ear.READERS)))
        announce(self._screens, bulletin.for_a_screen_reader)
        return bulletin
