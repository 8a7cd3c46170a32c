"""Plays a scenario many times over, and reports the odds."""
