"""The Groups screen: names, marks, what to teach next, and tournaments."""
