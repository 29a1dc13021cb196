"""The first screen that a new user sees."""
