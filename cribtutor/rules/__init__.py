"""The game itself. Pure: no input or output, no randomness."""
