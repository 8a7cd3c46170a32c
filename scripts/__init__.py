"""Tools for working on printkit."""
