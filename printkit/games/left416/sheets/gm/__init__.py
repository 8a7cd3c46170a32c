"""The sheets that only the GM sees."""
