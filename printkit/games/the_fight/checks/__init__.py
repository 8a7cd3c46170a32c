"""The rules that a pack must keep, each reported where it is broken."""
