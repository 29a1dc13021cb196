"""The names of the screens. This imports no Qt, so the command line can check a name quickly."""

SCREENS = {"learn": "Learn", "calculator": "Calculator"}
