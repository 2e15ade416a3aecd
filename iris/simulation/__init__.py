"""Simulated crews that play the table's half of the game against the real engine."""
