"""Typefaces, writing systems, and letters as outlines."""
