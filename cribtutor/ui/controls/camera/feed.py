"""Frames from a camera. Importing this fails where the system lacks Qt's media libraries."""

from PySide6.QtCore import QCameraPermission, QObject, Qt, Signal
from PySide6.QtMultimedia import (
    QCamera,
    QCameraDevice,
    QMediaCaptureSession,
    QMediaDevices,
    QVideoFrame,
    QVideoSink,
)

from cribtutor.camera.reader import FRAME
from cribtutor.ui.art.theme import application

_NONE = "No camera was found."
_REFUSED = "Cribtutor is not allowed to use the camera. Allow it in the system’s privacy settings."
_UNPLUGGED = "The camera was unplugged."
_BROKEN = "The camera cannot be used. Another program may have it."


class Feed(QObject):
    """`failed` gives a sentence. The camera is on only between `start` and `stop`."""

    shown = Signal(object)
    failed = Signal(str)
    cameras_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self._devices = QMediaCaptureSession(self), QMediaDevices(self)
        self.camera: QCamera | None = None
        self._wanted: int | None = None
        self.session.setVideoSink(sink := QVideoSink(self))
        sink.videoFrameChanged.connect(self._show)
        self._devices.videoInputsChanged.connect(self._follow_cameras)

    @property
    def names(self) -> list[str]:
        return [device.description() for device in QMediaDevices.videoInputs()]

    def start(self, place: int) -> None:
        """Turn on the camera at this place in `names`."""
        self.stop()
        self._wanted = place
        if application().checkPermission(QCameraPermission()) is Qt.PermissionStatus.Undetermined:
            application().requestPermission(QCameraPermission(), self, self._open)
        else:
            self._open()

    def stop(self) -> None:
        self._wanted = None
        if self.camera:
            self.camera.stop()
            self.camera.deleteLater()
            self.camera = None

    def _open(self, *_: object) -> None:
        devices = QMediaDevices.videoInputs()
        if self._wanted is None:
            return
        if application().checkPermission(QCameraPermission()) is Qt.PermissionStatus.Denied:
            self._fail(_REFUSED)
        elif not devices:
            self._fail(_NONE)
        else:
            self._use(devices[min(self._wanted, len(devices) - 1)])

    def _use(self, device: QCameraDevice) -> None:
        self.camera = camera = QCamera(device, self)
        if formats := device.videoFormats():
            camera.setCameraFormat(
                min(formats, key=lambda f: (abs(f.resolution().width() - FRAME), -f.maxFrameRate()))
            )
        camera.errorOccurred.connect(lambda: self._fail(_BROKEN))
        self.session.setCamera(camera)
        camera.start()

    def _follow_cameras(self) -> None:
        self.cameras_changed.emit()
        if self.camera and self.camera.cameraDevice() not in QMediaDevices.videoInputs():
            self._fail(_UNPLUGGED)

    def _fail(self, why: str) -> None:
        self.stop()
        self.failed.emit(why)

    def _show(self, frame: QVideoFrame) -> None:
        if frame.isValid():
            self.shown.emit(frame.toImage())
