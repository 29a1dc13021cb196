"""Games at the table and against the computer, and looking back at them."""
