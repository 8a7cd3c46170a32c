"""Webs of linked bubbles, drawn as cards and string on an incident board."""
