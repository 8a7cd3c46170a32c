"""People and Infected in one ink-and-flat-colour style."""
