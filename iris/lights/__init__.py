"""The game as a picture, on LEDs or in the terminal; and the button."""
