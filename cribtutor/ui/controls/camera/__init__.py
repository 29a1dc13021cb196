"""Reading cards from a camera or a photo. It is loaded only when someone asks for it."""

from PySide6.QtCore import QLoggingCategory

# As it loads, Qt lists each optional video library that the computer lacks.
QLoggingCategory.setFilterRules(
    "qt.multimedia.symbolsresolver=false\nqt.multimedia.ffmpeg.info=false"
)
