"""Seeded speech to measure with: what is said, by whom, in which room and noise."""
