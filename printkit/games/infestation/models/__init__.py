"""What an Infestation pack is made of."""
