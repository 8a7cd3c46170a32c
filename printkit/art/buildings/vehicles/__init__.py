"""The art on props and stand-ups."""
