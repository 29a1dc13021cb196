"""The names of the screens. This imports no Qt, so the command line can check a name quickly."""

SCREENS = {"learn": "Learn", "table": "Table", "history": "History", "calculator": "Calculator"}
