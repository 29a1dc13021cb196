"""Says phrases one after another, in the system's own voice."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Qt, Signal

from cribtutor.activities.aloud.bulletin import Phrase
from cribtutor.ui.sound.loading import quietly

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_LIBRARY = "There is no speech, because a library is missing: {error}."
_NO_VOICE = (
    "There is no speech, because no voice was found. "
    "On Linux, install speech-dispatcher and espeak-ng, and start Cribtutor again."
)


def real_engines(engines: Iterable[str]) -> list[str]:
    """Qt ships one for tests, which only pretends to speak."""
    return [name for name in engines if name != "mock"]


class Voice(QObject):
    """`began` is sent with each phrase as it is started, and `finished` once the voice is quiet."""

    began = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._busy = self._has_begun = False
        self._waiting: deque[Phrase] = deque()
        self._why_not = _NO_VOICE

    @property
    def why_silent(self) -> str:
        """Empty if it can speak."""
        return "" if self._engine else self._why_not

    @property
    def is_heard(self) -> bool:
        """An engine that cannot reach the speakers never begins, and nothing should wait for it."""
        return self._busy and self._has_begun

    def say(self, phrases: Iterable[Phrase]) -> None:
        """These take the place of whatever is being said, so that it never falls behind."""
        if self._engine:
            self.hush()
            self._waiting.extend(phrases)
            self._busy, self._has_begun = True, False
            self._go_on()

    def hush(self) -> None:
        self._waiting.clear()
        if self._busy and self._engine:
            self._busy = False
            self._engine.stop()
            self.finished.emit()

    def _go_on(self) -> None:
        """An engine may take a moment to stop, and tells when it has."""
        engine = self._engine
        if not (engine and self._busy):
            return
        if engine.state() is engine.State.Speaking:
            self._has_begun = True
        elif self._waiting:
            phrase = self._waiting.popleft()
            engine.say(phrase.words)
            self.began.emit(phrase)
        else:
            self._busy = False
            self.finished.emit()

    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            self._why_not = _NO_LIBRARY.format(error=error)
            return None
        with quietly():
            for name in real_engines(QTextToSpeech.availableEngines()):
                engine = QTextToSpeech(name, self)
                if engine.state() is engine.State.Ready:
                    _speak_english(engine)
                    engine.stateChanged.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
                    return engine
        return None


def _speak_english(engine: "QTextToSpeech") -> None:
    """The words are English, whatever the language of the system."""
    english = QLocale.Language.English
    if engine.locale().language() != english:
        found = [each for each in engine.availableLocales() if each.language() == english]
        if found:
            engine.setLocale(QLocale(english) if QLocale(english) in found else found[0])
