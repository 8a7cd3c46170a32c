"""The illustrations on the pages that are read."""
