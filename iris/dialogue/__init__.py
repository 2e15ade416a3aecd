"""The conversation between IRIS and the crew."""
