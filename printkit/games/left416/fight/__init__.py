"""The rules engine. It is given its dice and its decisions, and keeps a log of what happens."""
