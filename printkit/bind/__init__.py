"""Joins drawn sheets into the files that a build leaves."""
