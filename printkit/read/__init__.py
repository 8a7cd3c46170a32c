"""Turns files into records that remember their file and line. It knows no game."""
