"""The sheet of shortcuts, and About."""

import PySide6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from cribtutor import __version__
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Label
from cribtutor.ui.screens.aside import Aside

SHORTCUTS = {
    "Everywhere": {
        "Ctrl+1 to Ctrl+9": "Go to a screen",
        "F1": "Glossary and rules, and back again",
        "Ctrl+O, Ctrl+N": "Open a lesson or record; start a new game",
        "Ctrl++, Ctrl+-": "Larger or smaller text",
        "Tab, Enter, Esc": "Next control; press it; close",
    },
    "Lessons, practice and play": {
        "1 to 6": "Pick or play the card that shows this key",
        "F, P, R, L, N": "Claim a fifteen, pair, run, flush or nobs",
        "T, O, D": "Claim three of a kind, four of a kind or a double run",
        "Backspace": "Take back a claim",
        "G": "Say go",
        "↑ ↓": "Lift the cards of each combination",
        "Alt+H, Alt+S, Alt+←": "Hint; show me; back. Against the computer, H is the hint.",
    },
    "The table": {
        "← →": "Choose a side",
        "A number, Enter": "Peg it",
        "A, 2 to 9, T, J, Q, K": "Give the referee a card",
        "C, D, H, S": "Give a suit, when the referee asks for one",
        "X": "Skip a count",
        "G, N, ?": "Go; next deal or game; why?",
        "Ctrl+Z, Ctrl+Y": "Undo; redo",
    },
    "Presenting": {
        "Page Down, Page Up": "Reveal the next thing; hide it again. So do the arrows and Space.",
        "A number, Enter": "Tally a total that is held up",
        "B": "Blank the screen",
        "Esc, F5": "Leave the audience window; show it again",
    },
}


class ShortcutsScreen(Aside):
    def __init__(self, database: Database) -> None:
        super().__init__("Keyboard shortcuts")
        sheet = QGridLayout()
        sheet.setHorizontalSpacing(24)
        sheet.setColumnStretch(1, 1)
        for heading, keys in SHORTCUTS.items():
            title = Label(heading, "heading")
            title.setContentsMargins(0, 10, 0, 0)
            sheet.addWidget(title, sheet.rowCount(), 0, 1, 2)
            for key, meaning in keys.items():
                sheet.addWidget(Label(key, "strong"), sheet.rowCount(), 0)
                sheet.addWidget(Label(meaning, wrap=True), sheet.rowCount() - 1, 1)
        self.arrange(column(sheet, None))


class AboutScreen(Aside):
    def __init__(self, database: Database) -> None:
        super().__init__(f"Cribtutor {__version__}")
        paragraphs = (
            "Learn six-card cribbage, keep score beside a real deck, or teach it to a class.",
            "It works offline, has no accounts, and sends nothing anywhere.",
            f"Your games and progress are kept in {database.path.parent}.",
            f"It is built with Qt and PySide {PySide6.__version__}, which are used under the GNU "
            "LGPL version 3, and with NumPy, msgspec, platformdirs and FSRS. The bundles come "
            "with the license of each, in THIRD-PARTY-NOTICES.txt.",
        )
        labels = [Label(paragraph, wrap=True) for paragraph in paragraphs]
        for label in labels:
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.arrange(column(*labels, None, spacing=14))
