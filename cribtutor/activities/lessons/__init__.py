"""Lessons, and the tasks and exercises that practice is made of too."""
