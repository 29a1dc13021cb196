"""The lessons as files, and the glossary."""
