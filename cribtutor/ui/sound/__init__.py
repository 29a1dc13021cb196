"""Plays what `activities/aloud` reports. None of it is loaded until there is something to hear."""
