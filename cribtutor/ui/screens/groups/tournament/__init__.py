"""The Tournament tab of a group."""
