"""An exercise on screen: its words, the form for its answer, and its feedback."""
