"""Pieces to cut out, for any game."""
