"""What is kept between runs: one SQLite file in the data folder, and its backups."""
