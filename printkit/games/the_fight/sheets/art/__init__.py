"""Drawings that only this game needs."""
