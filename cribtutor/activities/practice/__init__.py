"""Drills, and the sessions made of them."""
