"""What a learner knows, and what they should practice next."""
