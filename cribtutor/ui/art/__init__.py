"""Painting on any device: a widget, a slide or a page."""
