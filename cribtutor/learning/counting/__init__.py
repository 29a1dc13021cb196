"""Checking a count of the show, and marking each combination."""
