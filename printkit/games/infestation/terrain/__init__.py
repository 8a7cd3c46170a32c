"""Tiles: streets and rooms seen from above, at the size of the miniatures."""
