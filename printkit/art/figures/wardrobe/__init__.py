"""Clothes, drawn once for an average adult and bent to fit by the skeleton."""
