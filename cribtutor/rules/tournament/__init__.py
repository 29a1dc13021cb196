"""A tournament for players who are known by number: the draw, the standings and a knockout."""
