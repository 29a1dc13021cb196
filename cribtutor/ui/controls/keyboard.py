"""Keys that differ from one keyboard or system to another: what they type, and their names."""

import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# Each system's own codes for the keys 1 to 9 and 0, which go by place and not by layout.
_NUMBER_ROWS = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "win32": tuple(range(2, 12)),
    "linux": tuple(range(10, 20)),
}
_CHORD = re.compile(r"(?:(?:Ctrl|Alt|Shift|Meta)\+)+(?:\w+|\S)")


def text_of(event: QKeyEvent) -> str:
    """The key's text, but the number row gives digits without the Shift that AZERTY needs."""
    row = _NUMBER_ROWS.get(sys.platform, ())
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    if code in row and event.modifiers() == Qt.KeyboardModifier.NoModifier:
        return "1234567890"[row.index(code)]
    return event.text()


def with_native_keys(text: str) -> str:
    """On macOS, where Qt binds Ctrl to Command, “Ctrl+Z” becomes “⌘Z”."""
    native = QKeySequence.SequenceFormat.NativeText
    return _CHORD.sub(lambda chord: QKeySequence(chord[0]).toString(native), text)
