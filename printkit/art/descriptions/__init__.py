"""Reads what a character's name, Concept and `about` say of their look."""
