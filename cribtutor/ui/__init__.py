"""The window. It draws state and turns input into actions, and knows no rule."""
