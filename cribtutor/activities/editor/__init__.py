"""Writing a lesson without seeing its file."""
