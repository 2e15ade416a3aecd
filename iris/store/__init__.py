"""What survives a power cut: the game, its undo history, stars and preferences."""
