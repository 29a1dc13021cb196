"""Plays the short sounds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from cribtutor.activities.aloud.bulletin import Sound
from cribtutor.shipped import shipped
from cribtutor.ui.sound.loading import quietly

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QSoundEffect

_NO_LIBRARY = "There is no sound, because a library is missing: {error}."
_NO_OUTPUT = "There is no sound, because no speaker or headphones were found."


def why_no_sound() -> str:
    """Empty if there is sound."""
    try:
        return _NO_OUTPUT if _output().isNull() else ""
    except ImportError as error:
        return _NO_LIBRARY.format(error=error)


def _output() -> "QAudioDevice":
    with quietly():
        from PySide6.QtMultimedia import QMediaDevices

        return QMediaDevices.defaultAudioOutput()


class Effects(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._loaded: dict[Sound, QSoundEffect] = {}

    def play(self, sound: Sound) -> None:
        if why_no_sound():
            return
        from PySide6.QtMultimedia import QSoundEffect

        effect, output = self._loaded.get(sound), _output()
        if effect is None:
            effect = self._loaded[sound] = QSoundEffect(output, self)
            file = shipped("resources") / "sounds" / f"{sound}.wav"
            effect.setSource(QUrl.fromLocalFile(file))
        elif effect.audioDevice() != output:
            # Headphones have been plugged in, or pulled out.
            effect.setAudioDevice(output)
        effect.play()

    def stop(self) -> None:
        for effect in self._loaded.values():
            effect.stop()
