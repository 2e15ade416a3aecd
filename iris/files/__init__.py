"""Files that people write: missions, grammars, rigs, cards and settings."""
