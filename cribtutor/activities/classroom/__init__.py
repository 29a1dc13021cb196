"""Demonstrating to a class. Nothing here touches a learner's progress."""
