"""Measures text and divides the room on a page, before anything is typeset."""
