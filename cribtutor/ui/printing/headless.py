"""Starting Qt, which a PDF needs for its fonts, without a display."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from cribtutor.rules.errors import CribbageError

# Without a display Qt asks for “Sans Serif”, a name that only Linux knows. Windows would
# answer with whichever font is first in the alphabet.
_FAMILIES = {"win32": "Segoe UI", "darwin": "Helvetica Neue"}


def start_without_display() -> None:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        # A desktop's theme would look for its display all the same.
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        if sys.platform == "win32":
            fonts = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
            os.environ.setdefault("QT_QPA_FONTDIR", str(fonts))
        QApplication(["cribtutor"])
        if family := _FAMILIES.get(sys.platform):
            QApplication.setFont(QFont(family, QApplication.font().pointSize()))
    if not QFontDatabase.families():
        raise CribbageError("No font is installed, so the pages would have no words.")
