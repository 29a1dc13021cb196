"""The screens. This imports no Qt, so the command line can check a name quickly."""

from typing import NamedTuple


class Listing(NamedTuple):
    """Its class is `module.name`, under `cribtutor.ui`, and is made with the database."""

    title: str
    module: str
    name: str


ON_THE_RAIL = {
    "learn": Listing("Learn", "learn.screen", "LearnScreen"),
    "practice": Listing("Practice", "practice.screen", "PracticeScreen"),
    "table": Listing("Table", "table.screen", "TableScreen"),
    "play": Listing("Play", "play.screen", "PlayScreen"),
    "history": Listing("History", "history.screen", "HistoryScreen"),
    "calculator": Listing("Calculator", "calculator.screen", "CalculatorScreen"),
    "classroom": Listing("Classroom", "classroom.screen", "ClassroomScreen"),
    "progress": Listing("Progress", "progress.screen", "ProgressScreen"),
    "glossary": Listing("Glossary", "glossary.screen", "GlossaryScreen"),
}
SCREENS = ON_THE_RAIL | {
    "settings": Listing("Settings", "settings.screen", "SettingsScreen"),
    "welcome": Listing("Welcome", "welcome.screen", "WelcomeScreen"),
    "shortcuts": Listing("Keyboard shortcuts", "help.screen", "ShortcutsScreen"),
    "about": Listing("About", "help.screen", "AboutScreen"),
}
# These are looked at in passing, and closing one goes back to the screen before.
ASIDES = ("glossary", "settings", "shortcuts", "about")
