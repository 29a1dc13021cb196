"""Counting five cards, and ranking the keeps from six."""
