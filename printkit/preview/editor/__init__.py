"""The page on which characters are made. Its form comes from the game's models."""
