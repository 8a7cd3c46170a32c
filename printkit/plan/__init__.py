"""Turns a valid pack and the options into a list of sheets."""
