"""What is heard: the sounds, the voice’s words and a screen reader’s, and what is held back."""
