"""A town seen from straight above, drawn lightly enough to play on."""
