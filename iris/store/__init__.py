"""The saved game with its undo history, stars and preferences, in one SQLite file."""
