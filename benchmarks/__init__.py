"""Times printkit against its speed targets. docs/speed.md gives the method."""
