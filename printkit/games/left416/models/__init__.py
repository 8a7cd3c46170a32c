"""What a pack can say. The rules that tie it together are in `checks`."""
