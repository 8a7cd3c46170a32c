"""Drawings as PDF and as SVG."""
