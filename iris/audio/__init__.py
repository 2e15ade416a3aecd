"""Samples in and out: the sound card, audio files and echo."""
