"""Drills, the ways of practicing them, and a learner’s progress."""
