"""Running a tournament for a group, and adding up its season."""
