"""What goes on paper for a class. Painting it is the job of `ui.printing`."""
