"""The SmartRune: an optional page that shows the game and takes reports by touch."""
