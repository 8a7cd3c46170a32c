"""Runs the stages in order. The command line and the preview are thin layers over this."""
