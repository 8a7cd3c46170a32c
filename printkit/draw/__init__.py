"""Lays sheets out as PDF pages, and checks the result."""
