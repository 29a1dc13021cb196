"""The sheet of keyboard shortcuts."""

from PySide6.QtWidgets import QFormLayout

from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Label
from cribtutor.ui.controls.keyboard import with_native_keys
from cribtutor.ui.screens.base import Aside
from cribtutor.ui.shell.navigator import Navigator

SHORTCUTS = {
    "Everywhere": {
        "Ctrl+1 to Ctrl+9, Ctrl+0": "Go to a screen",
        "F1": "Glossary and rules, and back again",
        "Ctrl+O, Ctrl+N": "Open a lesson or record; start a new game",
        "Ctrl++, Ctrl+-": "Larger or smaller text",
        "Ctrl+R, F8": "Read the screen aloud, or to a screen reader; mute",
        "Tab, Enter, Esc": "Next control; press it; close",
    },
    "Lessons, practice and play": {
        "1 to 6": "Pick or play the card that shows this key",
        "F, P, R, L, N": "Claim a fifteen, pair, run, flush or nobs",
        "T, O, D": "Claim three of a kind, four of a kind or a double run",
        "Backspace": "Take back a claim",
        "G": "Say go",
        "↑ ↓": "Lift the cards of each combination",
        "Alt+H, Alt+S, Alt+Left": "Hint; show me; back. Against the computer, H is the hint.",
    },
    "The table": {
        "← →": "Choose a side",
        "A number, Enter": "Peg it",
        "C, the cards, Enter": "Count a hand for the chosen side, and peg it",
        "A, 2 to 9, T, J, Q, K": "Give the referee a card. Backspace takes it back.",
        "C, D, H, S": "Give a suit, when one is asked for",
        "F, M": "Claim points for a card; call muggins",
        "X": "Skip the rest of the play, or a count",
        "G, N, ?": "Go; next deal or game; why?",
        "Ctrl+Z, Ctrl+Y": "Undo; redo",
    },
    "Marking a worksheet": {
        "A total, Enter": "Go on to the next box. Enter alone skips a box.",
        "A name, Enter": "Go to that pupil’s row",
        "A letter": "Give the version, before the first total or, with Enter, when asked",
        "Insert or >, Delete": "Open a gap in a row that is out of step; close one up",
        "−": "In the first box, absent or present after all; further on, a blank",
        "Backspace, Ctrl+Z": "Rub out a digit; undo",
    },
    "In a tournament": {
        "A result, Enter": "Enter it: Ann 121 Bob 97, or only the loser’s Bob 97",
        "Page Up, Page Down": "The round before; the next round",
    },
    "Presenting": {
        "Page Down, Page Up": "Reveal the next thing; hide it again. So do the arrows and Space.",
        "P": "Pause the timer, or let it run",
        "A, S, Home, End": "Reveal all of a count; skip it; first slide; last slide",
        "A number, Enter": "Tally an answer that is held up. For nine who said 13, type 9x13.",
        "B": "Blank the screen",
        "Esc, F5": "Leave the audience window; show it again",
    },
}


class ShortcutsScreen(Aside):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        sheet = QFormLayout(horizontalSpacing=24)
        for heading, keys in SHORTCUTS.items():
            title = Label(heading, "heading")
            title.setContentsMargins(0, 10, 0, 0)
            sheet.addRow(title)
            for key, meaning in keys.items():
                sheet.addRow(Label(with_native_keys(key), "strong"), Label(meaning, wrap=True))
        self.arrange("Keyboard shortcuts", column(sheet, None))
