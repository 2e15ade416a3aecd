"""Moonshine, a small speech-to-text model, with its decoder held to the grammar."""
