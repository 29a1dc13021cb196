"""A task on screen: its words, the form for its answer, and the table beside them."""
