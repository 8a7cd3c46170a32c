"""Writes the files that a designer starts from. All that they say comes from a game's models."""
