"""What lies on the table: the range map, tokens, gear cards and miniatures."""
