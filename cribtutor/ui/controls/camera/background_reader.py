"""Reads pictures on another thread, so that the window and its preview never wait."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic

from PIL import Image
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage

from cribtutor.camera.photos import open_photo, read_either_way, require_a_readable_size
from cribtutor.camera.reader import FRAME, Reading, read_picture
from cribtutor.camera.steadying import Steadier
from cribtutor.rules.errors import CribbageError

_WORKER = ThreadPoolExecutor(1, "reader")
_PREVIEW = 800

# Seconds from frame to frame. Waits are counted in frames, so a fast computer must not hurry.
_PACE = 0.13
# A photo comes back with its picture. A frame is in the preview already.
_Result = tuple[Reading, QImage | None]


class BackgroundReader(QObject):
    """Only the answer to the latest request is given."""

    read = Signal(object, object)
    refused = Signal(str)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steadier, self.pace, self._last_frame_at = Steadier(), _PACE, 0.0
        self._job: Future[_Result] | None = None
        self._finished.connect(self._report, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def forget(self) -> None:
        self._steadier, self._job = Steadier(), None

    def read_frame(self, frame: QImage) -> None:
        """One that comes too soon, or while another is being read, is dropped."""
        steadier = self._steadier
        if not self.busy and monotonic() - self._last_frame_at >= self.pace:
            self._last_frame_at = monotonic()
            self._start(lambda: (steadier.see(read_picture(_pixels_of(frame), FRAME)), None))

    def read_photo(self, photo: Path | QImage) -> None:
        def work() -> _Result:
            picture = open_photo(photo) if isinstance(photo, Path) else _pixels_of(photo)
            picture, reading = read_either_way(picture)
            picture.thumbnail((_PREVIEW, _PREVIEW))
            pixels, (width, height) = picture.tobytes(), picture.size
            return reading, QImage(
                pixels, width, height, width * 3, QImage.Format.Format_RGB888
            ).copy()

        self._start(work)

    def _start(self, work: Callable[[], _Result]) -> None:
        self._job = _WORKER.submit(work)
        self._job.add_done_callback(self._hand_back)

    def _hand_back(self, job: Future[_Result]) -> None:
        # The panel may have been deleted meanwhile.
        with suppress(RuntimeError):
            self._finished.emit(job)

    def _report(self, job: Future[_Result]) -> None:
        if job is self._job:
            self._job = None
            try:
                self.read.emit(*job.result())
            except CribbageError as error:
                self.refused.emit(str(error))


def _pixels_of(image: QImage) -> Image.Image:
    size = image.width(), image.height()
    require_a_readable_size(size, "That picture")
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", size, bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())
