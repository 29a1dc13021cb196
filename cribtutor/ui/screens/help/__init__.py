"""The screens of the Help menu."""
