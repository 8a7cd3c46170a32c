"""Turns records into a game's models, reporting every problem with its place."""
