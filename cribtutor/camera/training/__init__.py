"""Makes pictures of cards, and trains the two networks on them. The app never imports it."""
