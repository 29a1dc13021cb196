"""How to teach: checking counts, finding mistakes, asking questions and planning practice."""
