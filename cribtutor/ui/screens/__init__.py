"""A folder for each screen. None imports another: they meet through the navigator."""
