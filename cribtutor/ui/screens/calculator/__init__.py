"""The Calculator screen."""
