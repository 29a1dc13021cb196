"""A game against the computer."""
