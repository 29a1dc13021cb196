"""Analysis: odds, the value of a keep, and computer players."""
