"""Says phrases one after another, in the system's own voice."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, QObject, Qt, Signal

from cribtutor.activities.aloud.bulletin import Phrase
from cribtutor.ui.sound.loading import quietly

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_LIBRARY = "There is no speech, because a library is missing: {error}."
_NO_VOICE = (
    "There is no speech, because no voice was found. "
    "On Linux, install speech-dispatcher and espeak-ng, and start Cribtutor again."
)
# It takes seconds to list its thousands of voices. Other engines belong to the main thread.
_SLOW_ENGINE = "speechd"
# Of eSpeak's voices for the United States, Qt would take the Caribbean one.
_AMERICAN = "English (America)"


def real_engines(engines: Iterable[str]) -> list[str]:
    """Qt ships one for tests, which only pretends to speak."""
    return [name for name in engines if name != "mock"]


class Voice(QObject):
    """`began` is sent with each phrase as it is started, and `finished` once the voice is quiet.

    Once it has `loaded`, `why_silent` is empty only if it can speak.
    """

    began = Signal(object)
    finished = Signal()
    loaded = Signal()
    _found = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.why_silent = ""
        self._engine: QTextToSpeech | None = None
        self._sought = self._busy = self._has_begun = False
        self._waiting: deque[Phrase] = deque()
        self._found.connect(self._take)

    def load(self) -> None:
        if self._sought:
            return
        self._sought = True
        try:
            with quietly():
                from PySide6.QtTextToSpeech import QTextToSpeech

                names = real_engines(QTextToSpeech.availableEngines())
        except ImportError as error:
            self.why_silent = _NO_LIBRARY.format(error=error)
            return
        if names == [_SLOW_ENGINE]:
            Thread(target=self._seek, args=(names,)).start()
        else:
            self._seek(names)

    @property
    def is_heard(self) -> bool:
        """An engine that cannot reach the speakers never begins, and nothing should wait for it."""
        return self._busy and self._has_begun

    def say(self, phrases: Iterable[Phrase]) -> None:
        """These take the place of whatever is being said, so that it never falls behind."""
        self.load()
        self.hush()
        self._waiting.extend(phrases)
        self._busy, self._has_begun = True, False
        self._go_on()

    def hush(self) -> None:
        self._waiting.clear()
        was_busy, self._busy = self._busy, False
        if was_busy and self._engine:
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

    def _seek(self, names: list[str]) -> None:
        engine = next(filter(None, map(_in_english, names)), None)
        # The window may have been closed meanwhile.
        with suppress(RuntimeError):
            if engine:
                engine.moveToThread(self.thread())
            self._found.emit(engine)

    def _take(self, engine: "QTextToSpeech | None") -> None:
        self._engine, self.why_silent = engine, "" if engine else _NO_VOICE
        if engine:
            engine.setParent(self)
            engine.stateChanged.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        self.loaded.emit()
        self._go_on()


def _in_english(name: str) -> "QTextToSpeech | None":
    """The engine of this name, if it works. The words are English, whatever the system's are."""
    from PySide6.QtTextToSpeech import QTextToSpeech

    engine, english = QTextToSpeech("none"), QLocale(QLocale.Language.English)
    # Called directly, it would hold Python's lock, and so stop the window after all.
    QMetaObject.invokeMethod(
        engine, "setEngine", Qt.ConnectionType.DirectConnection, Q_ARG(str, name)
    )
    if engine.state() is not engine.State.Ready:
        return None
    if engine.locale().language() != english.language():
        found = [
            each for each in engine.availableLocales() if each.language() == english.language()
        ]
        if found:
            engine.setLocale(english if english in found else found[0])
    for each in engine.availableVoices():
        if each.name() == _AMERICAN:
            engine.setVoice(each)
    return engine
