"""The widgets of a game: its input bar and its log."""
