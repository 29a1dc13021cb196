"""What can be asked of a learner, and the cards to ask it about."""
