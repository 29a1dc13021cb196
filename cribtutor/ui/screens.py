"""The names of the screens. This imports no Qt, so the command line can check a name quickly."""

SCREENS = {
    "learn": "Learn",
    "practice": "Practice",
    "table": "Table",
    "play": "Play",
    "history": "History",
    "calculator": "Calculator",
    "classroom": "Classroom",
    "progress": "Progress",
    "glossary": "Glossary",
}
