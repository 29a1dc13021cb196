"""Why an answer was wrong. Each mistake is a scorer that gets the rules wrong in one way."""
