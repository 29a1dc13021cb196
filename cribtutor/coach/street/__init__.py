"""The end of the game, where both players keep and lay for the score and not for points."""
