"""Keeping score and refereeing beside a real deck."""
