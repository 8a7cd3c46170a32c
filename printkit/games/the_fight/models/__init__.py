"""What a pack for The Fight may say."""
