"""Spark Riders 3000, as a game that plugs into the conversation."""
