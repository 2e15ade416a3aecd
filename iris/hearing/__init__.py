"""From samples to utterances: was she addressed, and what was said?"""
