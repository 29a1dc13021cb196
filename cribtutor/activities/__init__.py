"""What the user is in the middle of, as plain Python that needs no window."""
