"""Feeds pictures through Qt's capture session, as a camera would."""

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtMultimedia import QVideoFrame, QVideoFrameInput

from tests.ui.hands_on import as_image

PATIENCE = 20_000


def show_to(slot, pictures):
    """Each is read before the next is sent, so the result does not depend on speed."""
    panel = slot.panel
    panel.reader.pace = 0
    source = panel.feed.session.videoFrameInput() or QVideoFrameInput(panel.feed)
    panel.feed.session.setVideoFrameInput(source)
    for picture in pictures:
        read = QEventLoop()
        panel.reader.read.connect(read.quit)
        QTimer.singleShot(PATIENCE, read, lambda read=read: read.exit(1))
        assert source.sendVideoFrame(QVideoFrame(as_image(picture)))
        assert read.exec() == 0
