"""What Cribtutor is, where its data is, and what it is built with."""

import PySide6
from PySide6.QtCore import Qt

from cribtutor import __version__
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Label
from cribtutor.ui.screens.base import Aside
from cribtutor.ui.shell.navigator import Navigator


class AboutScreen(Aside):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        paragraphs = (
            "Learn six-card cribbage, keep score beside a real deck, or teach it to a class.",
            "It works offline, has no accounts, and sends nothing anywhere.",
            f"Your games and progress are kept in {database.path.parent}.",
            f"It is built with Qt and PySide {PySide6.__version__}, which are used under the GNU "
            "LGPL version 3, and with NumPy, ONNX Runtime, Pillow, openpyxl, msgspec, Tomli, "
            "chardet, platformdirs, wakepy and FSRS. "
            "The bundles come with the license of each, in THIRD-PARTY-NOTICES.txt.",
        )
        labels = [Label(paragraph, wrap=True) for paragraph in paragraphs]
        for label in labels:
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.arrange(f"Cribtutor {__version__}", column(*labels, None, spacing=14))
