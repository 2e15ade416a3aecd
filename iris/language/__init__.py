"""Grammars, and the parser that turns text into callouts."""
