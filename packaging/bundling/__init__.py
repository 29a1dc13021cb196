"""The steps of packaging/bundle."""
