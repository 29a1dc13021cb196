"""Working out the tables. Nothing here runs during a game."""
