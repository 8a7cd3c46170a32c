"""Decks of cards, for any game: those in `decks/`, and a game's own gear, loot and prompts."""
