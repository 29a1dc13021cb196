"""How long reading takes, and whether the preview waits for it. It needs an idle machine."""

import time
from itertools import pairwise

import cv2
import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtMultimedia import QVideoFrame, QVideoFrameInput
from PySide6.QtWidgets import QApplication

from cribtutor.camera.networks import find_corners, weights
from cribtutor.camera.photos import open_photo, read_either_way
from cribtutor.camera.reader import FRAME, read_picture
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import scratch_database, timed
from tests.filming import picture_of
from tests.ui.hands_on import as_image


def preview(window, frame, frames=300):
    window.screens.show_screen(ScreenName.CALCULATOR)
    window.show()
    camera = window.screens["calculator"].field.camera
    camera.button.click()
    source, shown, read = QVideoFrameInput(), [], []
    camera.panel.feed.session.setVideoFrameInput(source)
    camera.panel.feed.shown.connect(lambda: shown.append(time.perf_counter()))
    camera.seen.connect(read.append)
    clock = QTimer(interval=33)
    clock.timeout.connect(lambda: source.sendVideoFrame(QVideoFrame(frame)))
    clock.timeout.connect(lambda: len(shown) >= frames and QApplication.exit())
    clock.start()
    QApplication.exec()
    seconds, longest = shown[-1] - shown[0], max(b - a for a, b in pairwise(shown))
    print(f"A second: {len(shown) / seconds:.0f} frames shown, {len(read) / seconds:.1f} read")
    print(f"The longest wait between frames shown: {longest * 1000:.0f} ms")


app, hand = QApplication([]), picture_of("2H 3H 5H JH", "3D")
with scratch_database() as database:
    frame, photo = hand.resize((1280, 720)), database.path.parent / "photo.jpg"
    grain = np.random.default_rng(0).integers(0, 12, (3000, 4000, 3), np.uint8)
    cv2.imwrite(str(photo), cv2.add(np.asarray(hand.resize((4000, 3000)))[..., ::-1], grain))
    timed("A 1280×720 frame", lambda: read_picture(frame, FRAME))
    timed("A 12-megapixel JPEG, opened and read", lambda: read_either_way(open_photo(photo)), 7)
    timed("The finder alone, in ONNX Runtime", lambda: find_corners(np.asarray(frame), 0.15))
    other = cv2.dnn.readNetFromONNX(str(weights("finder")))
    timed("The same in OpenCV", lambda: (other.setInput(np.asarray(frame)[None]), other.forward()))
    preview(Window(database), as_image(frame))
