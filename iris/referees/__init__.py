"""Answers to the arithmetic of other tabletop games. Each loads only when it is entered."""

GAMES = ("car-wars", "seris", "savasku")
