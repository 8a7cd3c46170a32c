"""Figures and props, staged together."""
