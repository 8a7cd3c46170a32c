"""The picture files that a pack brings."""
