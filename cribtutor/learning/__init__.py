"""Questions, checking an answer, and lesson files."""
