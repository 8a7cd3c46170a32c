"""Pages to read, for any game."""
