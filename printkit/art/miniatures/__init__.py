"""Paper miniatures of any picture, for any game."""
