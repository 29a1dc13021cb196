"""The game record: a whole game as plain text that a person can type."""
